//! The time of day, its light and fog, and what hangs in the sky.

use std::sync::Arc;

use assets::scene::{Look, ModelKey};
use dat::{DayGroup, GameTime, Region, SkyObject, SkyReplacement, SkyTime};
use glam::{Affine3A, FloatExt, Quat, Vec3};
use wire::DataId;

use crate::{
    effects::scroll,
    list::{Stratum, Style, rgb},
    painter::{Painter, Posed},
    store::{Handle, Model},
};

wire::flags! {
    struct Properties: u32 {
        const AFTER_SCENE = 0x1;
        const WEATHER = 0x4;
        const LEVEL_WITH_EYE = 0x8;
    }
}

/// How far below the eye a column of rain begins.
const WEATHER_DROP: f32 = 120.0;

#[derive(Clone, Copy)]
pub struct Daylight {
    pub to_sun: Vec3,
    pub sun: Vec3,
    pub ambient: Vec3,
    pub fog: Vec3,
    pub fog_start: f32,
    pub fog_end: f32,
}

impl Daylight {
    /// For dats that have no sky.
    const PLAIN: Self = Self {
        to_sun: Vec3::new(0.36, -0.48, 0.8),
        sun: Vec3::splat(0.6),
        ambient: Vec3::splat(0.55),
        fog: Vec3::new(0.68, 0.79, 0.9),
        fog_start: 200.0,
        fog_end: 2400.0,
    };

    fn at(time: &SkyTime) -> Self {
        let (heading, pitch) = (time.sun_heading.to_radians(), time.sun_pitch.to_radians());
        let has_fog = time.fog != 0 && time.max_fog > time.min_fog;
        Self {
            to_sun: Vec3::new(heading.sin() * pitch.cos(), heading.cos() * pitch.cos(), pitch.sin()),
            sun: rgb(time.sun_color) * time.sun_brightness,
            ambient: rgb(time.ambient_color) * (time.ambient_brightness + 0.2 * time.sun_brightness),
            fog: rgb(time.fog_color),
            fog_start: if has_fog { time.min_fog } else { Self::PLAIN.fog_end / 2.0 },
            fog_end: if has_fog { time.max_fog } else { Self::PLAIN.fog_end },
        }
    }

    fn lerp(self, next: Self, part: f32) -> Self {
        Self {
            to_sun: self.to_sun.lerp(next.to_sun, part).normalize_or(Vec3::Z),
            sun: self.sun.lerp(next.sun, part),
            ambient: self.ambient.lerp(next.ambient, part),
            fog: self.fog.lerp(next.fog, part),
            fog_start: self.fog_start.lerp(next.fog_start, part),
            fog_end: self.fog_end.lerp(next.fog_end, part),
        }
    }

    /// From 0 in daylight to 1 at night.
    pub fn darkness(&self) -> f32 {
        let ground = self.ambient + self.sun * self.to_sun.z.max(0.0);
        f32::inverse_lerp(0.7, 0.4, ground.element_sum() / 3.0).clamp(0.0, 1.0)
    }
}

/// A moment of the world's calendar.
struct Moment<'a> {
    group: &'a DayGroup,
    /// The part of the day that has passed.
    fraction: f32,
    /// The times on either side, and how far it is from the one to the other.
    between: [&'a SkyTime; 2],
    progress: f32,
}

/// The number of the day, and the part of it that has passed.
fn date(calendar: &GameTime, server_time: f64) -> (u32, f32) {
    let days = (server_time + calendar.zero_time_of_year) / f64::from(calendar.day_length.max(1.0));
    (calendar.zero_year.wrapping_mul(calendar.days_per_year).wrapping_add(days as u32), days.rem_euclid(1.0) as f32)
}

impl<'a> Moment<'a> {
    fn new(region: &'a Region, server_time: f64) -> Option<Self> {
        let (day, fraction) = date(&region.time, server_time);
        // Retail's hash, so that every player has the same weather.
        let roll = day.wrapping_mul(1_782_775_218).wrapping_sub(1_967_253_934);
        let groups = &region.sky.as_ref()?.day_groups;
        let group = groups.get(((u64::from(roll) * groups.len() as u64) >> 32) as usize)?;

        let last = group.times.iter().rposition(|time| time.begin <= fraction).or(group.times.len().checked_sub(1))?;
        let between = [&group.times[last], &group.times[(last + 1) % group.times.len()]];
        let since_last = |fraction: f32| (fraction - between[0].begin).rem_euclid(1.0);
        let progress = (since_last(fraction) / since_last(between[1].begin).max(f32::EPSILON)).min(1.0);
        Some(Self { group, fraction, between, progress })
    }

    /// How far an object has turned, if it is up.
    fn angle(&self, object: &SkyObject) -> Option<f32> {
        if object.begin_time == object.end_time {
            return Some(object.begin_angle);
        }
        let since_rising = |time: f32| time - object.begin_time + f32::from(time < object.begin_time);
        let progress = since_rising(self.fraction) / since_rising(object.end_time);
        (progress <= 1.0).then(|| object.begin_angle.lerp(object.end_angle, progress))
    }

    fn replacements(&self, index: usize) -> [Option<&'a SkyReplacement>; 2] {
        self.between.map(|time| time.replacements.iter().find(|it| it.object_index as usize == index))
    }

    /// One of an object's percentages, from 0 to 1. A negative one is not set.
    fn level(&self, index: usize, field: fn(&SkyReplacement) -> f32) -> Option<f32> {
        let [now, next] = self.replacements(index).map(|it| it.map(field).filter(|percent| *percent >= 0.0));
        Some(now?.lerp(next.or(now)?, self.progress) / 100.0)
    }
}

#[derive(Default)]
pub struct Sky {
    region: Option<Arc<Region>>,
    /// All that today's sky can show.
    models: Vec<(DataId, Handle<Model>)>,
}

impl Sky {
    pub fn daylight(&mut self, painter: &Painter, server_time: f64) -> Daylight {
        if self.region.is_none() {
            self.region = painter.library.get(Region::ID).ok();
        }
        let moment = self.region.as_ref().and_then(|region| Moment::new(region, server_time));
        moment.map_or(Daylight::PLAIN, |it| Daylight::at(it.between[0]).lerp(Daylight::at(it.between[1]), it.progress))
    }

    /// Asks for today's models ahead of their hours, and lets yesterday's go.
    pub fn prepare(&mut self, painter: &mut Painter, server_time: f64) {
        let Some(moment) = self.region.as_ref().and_then(|region| Moment::new(region, server_time)) else { return };
        let stand_ins = moment.group.times.iter().flat_map(|time| &time.replacements).map(|it| it.gfx_obj);
        let wanted = moment.group.objects.iter().map(|it| it.gfx_obj).chain(stand_ins).filter_map(DataId::some);
        if !wanted.clone().eq(self.models.iter().map(|(id, _)| *id)) {
            self.models = wanted.map(|id| (id, painter.store.model(&ModelKey::object(id, Look::default())))).collect();
        }
    }

    pub fn draw(&self, painter: &mut Painter, server_time: f64) {
        let Some(moment) = self.region.as_ref().and_then(|region| Moment::new(region, server_time)) else { return };
        for (index, object) in moment.group.objects.iter().enumerate() {
            let [replacement, _] = moment.replacements(index);
            let id = replacement.and_then(|it| it.gfx_obj.some()).unwrap_or(object.gfx_obj);
            let model = self.models.iter().find(|(held, _)| *held == id).and_then(|(_, model)| model.complete());
            let (Some(model), Some(angle)) = (model, moment.angle(object)) else { continue };

            let properties = Properties::from_bits_retain(object.properties);
            let heading = replacement.map_or(0.0, |it| it.rotate);
            let rotation = Quat::from_rotation_y(-angle.to_radians()) * Quat::from_rotation_z(-heading.to_radians());
            let is_lowered = properties & (Properties::WEATHER | Properties::LEVEL_WITH_EYE) == Properties::WEATHER;
            let place = painter.camera.eye - Vec3::Z * if is_lowered { WEATHER_DROP } else { 0.0 };
            let style = Style {
                stratum: if properties.contains(Properties::AFTER_SCENE) { Stratum::Weather } else { Stratum::Sky },
                opacity: 1.0 - moment.level(index, |it| it.transparent).unwrap_or(0.0),
                luminosity: moment.level(index, |it| it.luminosity).unwrap_or(0.0),
                diffuse: moment.level(index, |it| it.max_bright).filter(|level| *level > 0.0).unwrap_or(1.0),
                scroll: scroll(object.texture_velocity, painter.now),
                ..Style::default()
            };
            painter.draw(Posed::at_rest(model, Affine3A::from_rotation_translation(rotation, place), 1.0), &style);
        }
    }
}
