//! The region and its landblocks.

pub mod ground;
pub mod island;
mod sky;

use dat::{GameTime, LandDefs, Region, RegionMisc, Season, TimeOfDay};
use physics::land::{CELL_SIZE, CELLS};

use crate::archive::Archive;

/// Seconds from one midnight to the next, as in retail.
const DAY_LENGTH: f32 = 7620.0;

/// What each of a landblock's heights stands for.
pub fn heights() -> Vec<f32> {
    (0..=u8::MAX).map(|step| f32::from(step) * 2.0).collect()
}

fn calendar() -> GameTime {
    let hours = [(0.0, "Night"), (0.19, "Dawn"), (0.3, "Morning"), (0.5, "Afternoon"), (0.74, "Dusk"), (0.85, "Night")];
    GameTime {
        zero_time_of_year: 3600.0,
        zero_year: 10,
        day_length: DAY_LENGTH,
        days_per_year: 360,
        year_spec: "A.L.".to_owned(),
        times_of_day: hours
            .map(|(start, name)| TimeOfDay { start, is_night: name == "Night", name: name.into() })
            .into(),
        days_of_week: ["Tideday", "Netday", "Millday", "Forgeday", "Fairday", "Restday"].map(String::from).into(),
        seasons: (0..)
            .zip(["Thaw", "Bloom", "Harvest", "Frost"])
            .map(|(at, name)| Season { start: at * 90, name: name.into() })
            .collect(),
    }
}

pub fn region(archive: &mut Archive) -> Region {
    Region {
        id: Region::ID,
        number: 1,
        version: 3,
        name: "Larkspur Isle".to_owned(),
        land: LandDefs {
            num_block_length: 255,
            num_block_width: 255,
            square_length: CELL_SIZE,
            block_length: CELLS as i32,
            vertex_per_cell: 1,
            max_object_height: 200.0,
            sky_height: 1000.0,
            road_width: 5.0,
            heights: heights(),
        },
        time: calendar(),
        sky: Some(sky::sky(archive)),
        ambiences: Some(crate::sound::ambiences()),
        scene_types: Some(ground::scene_types(archive)),
        terrain_types: ground::terrain_types(),
        land_surface: ground::land_surface(archive),
        misc: Some(RegionMisc { version: 1, ..RegionMisc::default() }),
        ..Region::default()
    }
}
