//! The sky, the light through the day, and the weather.
//!
//! A client clears to the fog's colour and draws the sky's objects over it, round the eye. So the horizon is always the
//! fog, and domes that are clear at their foot fade in and out above it as the day goes by.

use dat::{DayGroup, Sky, SkyObject, SkyReplacement, SkyTime};
use glam::{Vec2, vec2, vec3};

use crate::archive::Archive;
use crate::kit::mesh::Mesh;
use crate::kit::noise::hash;
use crate::kit::picture::color;
use crate::kit::shapes::Shapes;
use crate::look::Material::{self, *};
use crate::look::rgb;

const RADIUS: f32 = 500.0;
/// A sky object's properties.
const IN_FRONT: u32 = 1;
const WEATHER: u32 = 4;
const ROUND_THE_EYE: u32 = 8;

/// The light at one time of day.
struct Hour {
    begin: f32,
    /// The sun's colour, brightness, heading and height.
    sun: (u32, f32, f32, f32),
    ambient: (u32, f32),
    fog: u32,
    /// How much there is of day, of twilight and of night.
    blend: [f32; 3],
}

#[rustfmt::skip]
const HOURS: [Hour; 10] = [
    Hour { begin: 0.0, sun: (0x9FB4FF, 0.3, 180.0, 55.0), ambient: (0x8494DC, 0.36), fog: 0x1C2850, blend: [0.0, 0.0, 1.0] },
    Hour { begin: 0.14, sun: (0x9FB4FF, 0.26, 120.0, 30.0), ambient: (0x8494DC, 0.36), fog: 0x28305C, blend: [0.0, 0.0, 1.0] },
    Hour { begin: 0.21, sun: (0xFFA868, 0.6, 95.0, 10.0), ambient: (0xC8B0D0, 0.44), fog: 0xF4B890, blend: [0.0, 1.0, 0.0] },
    Hour { begin: 0.28, sun: (0xFFE4B8, 0.66, 115.0, 28.0), ambient: (0xF0E4F0, 0.54), fog: 0xE8E8DC, blend: [1.0, 0.0, 0.0] },
    Hour { begin: 0.4, sun: (0xFFF0D0, 0.6, 140.0, 44.0), ambient: (0xF0ECF8, 0.57), fog: 0xD4E8F0, blend: [1.0, 0.0, 0.0] },
    Hour { begin: 0.6, sun: (0xFFF0D0, 0.6, 220.0, 44.0), ambient: (0xF0ECF8, 0.57), fog: 0xD4E8F0, blend: [1.0, 0.0, 0.0] },
    Hour { begin: 0.73, sun: (0xFFD8A0, 0.7, 245.0, 26.0), ambient: (0xF0DCE8, 0.52), fog: 0xF4E0C0, blend: [1.0, 0.0, 0.0] },
    Hour { begin: 0.8, sun: (0xFF9050, 0.66, 265.0, 9.0), ambient: (0xC8A4CC, 0.44), fog: 0xF8A070, blend: [0.0, 1.0, 0.0] },
    Hour { begin: 0.87, sun: (0x9FB4FF, 0.26, 240.0, 30.0), ambient: (0x8494DC, 0.36), fog: 0x2C3060, blend: [0.0, 0.0, 1.0] },
    Hour { begin: 0.97, sun: (0x9FB4FF, 0.3, 185.0, 55.0), ambient: (0x8494DC, 0.36), fog: 0x1C2850, blend: [0.0, 0.0, 1.0] },
];

/// The upper half of a ball, seen from within.
fn dome(material: Material) -> Mesh {
    let ring = |band: u32| {
        let (sin, cos) = (band as f32 * 15.0).to_radians().sin_cos();
        [RADIUS * cos.max(0.0), RADIUS * sin]
    };
    let shell = material.lathe(16, &(0..=6).map(ring).collect::<Vec<_>>());
    shell.only(|centre, _| centre.z > 1.0).inside_out()
}

fn gradient(material: Material) -> Mesh {
    dome(material).mapped(material, |point| vec2(0.5, 0.95 - 0.9 * (point.z / RADIUS * 1.7).min(1.0)))
}

/// Flat-bottomed heaps of cloud, all round the horizon.
fn cumulus(count: i32) -> Mesh {
    let heap = |index: i32| {
        let lot = |salt| hash(index, salt, 77);
        let puff = |step: i32| {
            let radius = (21.0 - 4.5 * step.abs() as f32) * (0.8 + 0.4 * lot(step + 9));
            Cloud.ball(6, radius).roughened(radius * 0.1, (index * 5 + step + 2) as u32).at(
                step as f32 * 19.0,
                0.0,
                3.0,
            )
        };
        let heap = (-2..=2).map(puff).sum::<Mesh>().warped(|point| point.with_z(point.z.max(0.0) * 0.8));
        let heap =
            heap.only(|_, facing| facing != glam::Vec3::ZERO).shaded(0.0, 1.0).dappled(0.1).scaled(0.7 + 0.6 * lot(0));
        heap.at(0.0, 400.0, 45.0 + 130.0 * lot(1).powi(2)).about_z((index as f32 + lot(2) * 0.6) * 360.0 / count as f32)
    };
    (0..count).map(heap).sum()
}

/// A disc in the east, where a sky object's angle is zero.
fn disc(material: Material, radius: f32) -> Mesh {
    material.drum(14, radius, 0.0, 1.0).shaded(0.9, 0.9).about_y(90.0).at(450.0, -120.0, 0.0)
}

fn day_group(archive: &mut Archive, name: &str, chance: f32, raining: bool) -> DayGroup {
    let glare = YellowSpark.card(260.0, 260.0).about_z(90.0).at(455.0, -121.0, -130.0);
    let overhead =
        |material, tile: f32| dome(material).mapped(material, move |point| point.truncate() / (point.z + 160.0) * tile);
    let mut object = |mesh: Mesh| SkyObject { gfx_obj: archive.mesh(&mesh), ..SkyObject::default() };
    let passing = |begin_time, end_time, object| SkyObject {
        begin_time,
        end_time,
        begin_angle: -12.0,
        end_angle: 192.0,
        ..object
    };
    let mut objects = vec![
        object(gradient(if raining { Overcast } else { Heaven })),
        object(gradient(Twilight)),
        object(gradient(Midnight)),
        object(dome(Stars).mapped(Stars, |point| point.truncate() / (point.z + RADIUS) * 3.0)),
        SkyObject {
            texture_velocity: vec2(0.003, 0.001),
            ..object(overhead(Cirrus, 0.35).only(|centre, _| centre.z > 1.0))
        },
        SkyObject { begin_angle: 95.0, ..passing(0.0, 0.19, object(disc(Moon, 16.0))) },
        SkyObject { end_angle: 95.0, ..passing(0.83, 1.0, object(disc(Moon, 16.0))) },
    ];
    if !raining {
        objects.push(passing(0.17, 0.84, object(glare + disc(Sun, 20.0))));
    }
    let clouds = objects.len() as u32;
    objects.push(object(cumulus(if raining { 22 } else { 13 })));
    if raining {
        let curtain = Rain.drum(8, 9.0, -14.0, 14.0).only(|_, facing| facing.z.abs() < 0.5).inside_out();
        let curtain =
            curtain.mapped(Rain, |point| Vec2::new(point.x + point.y * 0.6, -point.z) / vec3(4.0, 7.0, 0.0).truncate());
        let properties = IN_FRONT | WEATHER | ROUND_THE_EYE;
        objects.push(SkyObject { texture_velocity: vec2(0.0, -2.0), properties, ..object(curtain) });
    }
    let time = |hour: &Hour| {
        let ((sun, sun_brightness, sun_heading, sun_pitch), [day, twilight, night]) = (hour.sun, hour.blend);
        let showing = |object_index, share: f32, light: f32| SkyReplacement {
            object_index,
            transparent: 100.0 * (1.0 - share),
            luminosity: 100.0 * light,
            max_bright: 100.0 * light,
            ..SkyReplacement::default()
        };
        let (gloom, daylight) = (if raining { 0.6 } else { 0.0 }, day + 0.8 * twilight + 0.22 * night);
        let fog = rgb(hour.fog);
        SkyTime {
            begin: hour.begin,
            sun_brightness: sun_brightness * (1.0 - gloom),
            sun_heading,
            sun_pitch,
            sun_color: color(rgb(sun)),
            ambient_brightness: hour.ambient.1,
            ambient_color: color(rgb(hour.ambient.0)),
            min_fog: 160.0 * (1.0 - gloom),
            max_fog: 1400.0 * (1.0 - gloom),
            fog_color: color(fog.lerp(glam::Vec3::splat(fog.y * 0.7), gloom)),
            fog: 1,
            replacements: vec![
                showing(0, day, 1.0),
                showing(1, twilight, 1.0),
                showing(2, night, 1.0),
                showing(3, night * (1.0 - gloom), 1.0),
                showing(4, 1.0 - 0.8 * night, daylight),
                showing(clouds, 1.0, daylight * (1.0 - gloom * 0.6)),
            ],
        }
    };
    DayGroup { chance, name: name.to_owned(), objects, times: HOURS.iter().map(time).collect() }
}

pub fn sky(archive: &mut Archive) -> Sky {
    // A client draws each day's group by lot, all groups alike, so fair weather is listed often.
    let mut day_groups = vec![day_group(archive, "Fair", 12.5, false); 7];
    day_groups.push(day_group(archive, "Rain", 12.5, true));
    Sky { tick_size: 0.8, light_tick_size: 15.0, day_groups }
}
