//! Larkspur and the country round it. Places are metres east and north of the square, and a compass heading.

use glam::{Vec2, vec2, vec3};

use crate::interior::house::{FLOOR, House, STOREY, Use::*};
use crate::land::island::{BARROW, HEADLAND, Island, MILL, MOOR};
use crate::look::Material as M;
use crate::models::Model::{self, *};
use crate::settlement::Settlement;

type Spot = (f32, f32, f32);

const COTTAGE: House = House {
    width: 8.0,
    depth: 6.5,
    storeys: &[Parlour],
    cellar: false,
    walls: M::Plaster,
    roof: M::Thatch,
    shutters: M::Teal,
    gabled: false,
    belfry: false,
};
const TOWNHOUSE: House =
    House { width: 8.6, depth: 8.0, storeys: &[Shop, Bedroom], roof: M::Slate, gabled: true, ..COTTAGE };
const INN: House =
    House { width: 13.0, depth: 9.0, storeys: &[Taproom, Bedroom], cellar: true, roof: M::Terracotta, ..COTTAGE };
const FOR_SALE: House = House { storeys: &[Empty], walls: M::Rose, shutters: M::Linen, ..COTTAGE };

/// The houses that nobody is put in.
#[rustfmt::skip]
pub const HOUSES: [(House, Spot); 9] = [
    (House { walls: M::Ochre, shutters: M::Blue, ..TOWNHOUSE }, (12.0, 17.5, 195.0)),
    (House { width: 9.0, depth: 7.0, storeys: &[Forge], walls: M::Masonry, roof: M::Slate, shutters: M::Red, gabled: true, ..COTTAGE }, (-17.5, -12.5, 80.0)),
    (House { shutters: M::Blue, ..COTTAGE }, (16.5, -13.0, 290.0)),
    (House { walls: M::Rose, roof: M::Terracotta, gabled: true, ..COTTAGE }, (-10.0, 32.0, 90.0)),
    (House { storeys: &[Parlour, Bedroom], roof: M::Terracotta, shutters: M::Red, gabled: false, ..TOWNHOUSE }, (11.0, 34.0, 270.0)),
    (House { width: 8.0, depth: 12.0, storeys: &[Library], walls: M::Plaster, roof: M::Slate, gabled: true, belfry: true, ..COTTAGE }, (-11.0, 57.0, 170.0)),
    (House { walls: M::Ochre, ..COTTAGE }, (-33.0, 10.5, 180.0)),
    (House { walls: M::Rose, roof: M::Terracotta, ..TOWNHOUSE }, (34.0, 12.0, 180.0)),
    (House { roof: M::Terracotta, shutters: M::Red, ..COTTAGE }, (35.0, -10.5, 0.0)),
];

#[rustfmt::skip]
const FIXED: &[(Model, &[Spot])] = &[
    (Well, &[(5.5, 6.0, 20.0)]),
    (Mosaic, &[(0.0, -6.6, 0.0)]),
    (Garden, &[(-5.6, -8.0, 0.0), (5.2, -9.2, 130.0), (-3.6, -13.4, 70.0), (3.9, -13.8, 200.0)]),
    (Planter, &[(-4.6, 14.6, 90.0), (4.6, 14.6, 90.0)]),
    (RedStall, &[(9.5, -1.0, 260.0)]),
    (BlueStall, &[(-10.5, 5.0, 120.0)]),
    (Bunting, &[(0.0, 11.5, 0.0), (0.0, 27.0, 4.0)]),
    (LampPost, &[(-5.0, -5.6, 110.0), (7.6, -4.2, 250.0), (3.9, 20.0, 270.0), (-3.9, 42.0, 90.0), (3.9, -26.0, 270.0), (22.0, 3.9, 180.0), (-24.0, -3.9, 0.0), (46.0, -3.9, 0.0), (70.0, 3.9, 180.0)]),
    (Cherry, &[(-14.0, -4.8, 0.0), (23.0, 22.0, 70.0), (8.5, -22.0, 200.0), (-24.5, 30.0, 10.0)]),
    (Oak, &[(-26.0, 21.0, 0.0), (22.0, 44.0, 90.0), (-27.0, -24.0, 40.0), (28.0, -26.0, 10.0), (46.0, 24.0, 0.0), (-25.0, 62.0, 0.0), (-48.0, 16.0, 70.0)]),
    (Maple, &[(9.0, 50.0, 0.0), (-44.0, -12.0, 120.0), (32.0, 34.0, 50.0), (-36.0, 44.0, 0.0)]),
    (Poplar, &[(6.0, 62.0, 0.0), (6.0, 72.0, 50.0), (6.0, 82.0, 90.0), (-6.0, 72.0, 0.0), (-6.0, 82.0, 30.0), (6.0, -46.0, 0.0), (6.0, -56.0, 40.0), (-6.0, -56.0, 0.0), (62.0, -7.0, 0.0)]),
    (Birch, &[(-21.5, 41.0, 0.0), (44.0, -18.0, 0.0), (15.0, -32.0, 100.0), (-56.0, 8.0, 0.0)]),
    (Bush, &[(-5.8, 24.0, 0.0), (6.2, 25.5, 100.0), (19.5, 11.0, 0.0), (-22.0, 11.0, 30.0), (11.5, -19.5, 0.0), (-6.0, -27.0, 0.0), (6.0, 43.0, 0.0), (26.0, -7.0, 0.0)]),
    (Poppies, &[(-12.4, -5.6, 0.0), (7.5, 12.2, 0.0), (6.4, -13.0, 0.0), (-5.6, -16.0, 0.0), (5.0, 30.0, 0.0)]),
    (Lupins, &[(-15.4, -5.8, 0.0), (-6.5, 12.0, 0.0), (5.6, -14.2, 0.0), (-5.0, -14.6, 0.0), (-5.0, 28.0, 0.0), (16.5, 12.0, 0.0)]),
    (Daisies, &[(-13.2, -3.4, 0.0), (7.2, -14.6, 0.0), (-6.6, -13.6, 0.0), (-18.5, 12.0, 0.0)]),
    (Barrel, &[(11.6, 1.8, 0.0), (12.3, 1.1, 0.0), (-19.3, 12.0, 0.0), (-12.2, -17.0, 0.0), (94.0, 3.0, 0.0)]),
    (Crates, &[(10.6, -3.8, 15.0), (-13.0, 3.2, 40.0), (94.5, -3.0, 10.0)]),
    (Bench, &[(-9.5, 11.8, 180.0), (8.2, -8.2, 315.0)]),
    (Cart, &[(15.5, 6.8, 250.0), (-7.0, -70.0, 20.0)]),
    (Anvil, &[(-11.0, -9.2, 60.0)]),
    (Fence, &[(5.5, -31.0, 90.0), (5.5, -37.0, 90.0), (-6.0, -84.0, 90.0), (-6.0, -90.0, 90.0), (-6.0, -96.0, 90.0), (-6.0, -102.0, 90.0), (45.0, 6.0, 0.0), (-45.0, 6.0, 0.0), (-51.0, 6.0, 0.0)]),
    (Haystack, &[(-14.0, -86.0, 0.0), (-18.0, -92.0, 60.0), (18.0, -44.0, 0.0)]),
    (Jetty, &[(97.0, 0.0, 90.0)]),
    (Boat, &[(117.0, 4.2, 80.0), (150.0, -30.0, 20.0), (176.0, 36.0, 300.0)]),
    (Campfire, &[(-180.0, 14.0, 0.0)]),
];

#[rustfmt::skip]
const LIVING: &[(&str, Spot)] = &[
    ("lifestone", (-5.5, 1.5, 0.0)),
    ("portal", (-8.5, -21.0, 50.0)),
    ("greeter", (2.6, -4.5, 200.0)),
    ("guard", (-2.2, 10.0, 170.0)),
    ("vendor", (10.0, -0.9, 260.0)),
    ("mage", (-11.0, 5.3, 120.0)),
    ("smith", (-11.8, -10.2, 70.0)),
    ("collector", (30.0, 4.5, 200.0)),
    ("traveller", (3.4, 7.6, 215.0)),
    ("killer", (-7.5, 9.5, 150.0)),
    ("duellist", (7.0, 2.6, 290.0)),
    ("admin", (-2.9, 4.6, 170.0)),
    ("chest", (6.0, -6.0, 300.0)),
    ("signpost", (-7.6, -5.0, 180.0)),
    ("banner", (-3.4, 8.0, 180.0)),
    ("sprout", (6.5, -18.0, 320.0)),
    ("boar", (-30.0, -70.0, 200.0)),
    ("boar", (-130.0, 16.0, 100.0)),
    ("boar", (-150.0, -22.0, 20.0)),
    ("capfolk", (6.0, 190.0, 180.0)),
    ("capfolk", (-8.0, 204.0, 150.0)),
    ("wasp", (-196.0, -20.0, 0.0)),
    ("wasp", (-226.0, -18.0, 90.0)),
    ("apple", (-2.6, -4.2, 0.0)),
    ("axe", (-3.1, -8.8, 0.0)),
];

/// Evenly round a circle, facing its centre.
fn circle(centre: Vec2, radius: f32, count: u32) -> impl Iterator<Item = (Vec2, f32)> {
    (0..count).map(move |step| {
        let heading = 360.0 * (step as f32 + 0.5) / count as f32;
        let (east, north) = heading.to_radians().sin_cos();
        (centre - vec2(east, north) * radius, heading)
    })
}

pub fn lay_out(island: Island, settlement: &mut Settlement) {
    let at = |(x, y, heading): Spot| island.at(vec2(x, y), heading);
    for &(model, spots) in FIXED {
        spots.iter().for_each(|&spot| settlement.fix(model, at(spot)));
    }
    for row in 0..72 {
        settlement.fix(Crop, at((-68.0 + (row / 3) as f32 * 1.5, -119.0 + (row % 3) as f32 * 10.5, 90.0)));
    }
    settlement.fix(Windmill, island.at(MILL, 205.0));
    settlement.fix(Lighthouse, island.at(HEADLAND, 240.0));
    for (place, heading) in circle(BARROW, 9.0, 8).chain(circle(MOOR, 24.0, 12)) {
        settlement.fix(Menhir, island.at(place, heading));
    }

    LIVING.iter().for_each(|&(key, spot)| settlement.spawn(key, at(spot)));
    settlement.spawn(("coinstack", 25), at((2.45, -4.9, 0.0)));
    settlement.spawn("portal", island.at(BARROW, 180.0));
    settlement.spawn("colossus", island.at(MOOR, 90.0));

    settlement.name("start", at((0.0, -12.0, 0.0)));
    settlement.name("lifestone", at((-3.0, -0.5, 310.0)));
    settlement.name("jetty", at((92.0, 0.0, 90.0)));
    settlement.name("fields", at((-50.0, -127.0, 20.0)));
    settlement.name("forest", at((-180.0, 0.0, 270.0)));
    settlement.name("mill", island.at(MILL - vec2(10.0, 10.0), 215.0));
    settlement.name("lighthouse", island.at(HEADLAND - vec2(9.0, 9.0), 235.0));
    settlement.name("barrow", island.at(BARROW - vec2(0.0, 14.0), 0.0));
    settlement.name("moor", island.at(MOOR + vec2(34.0, 0.0), 270.0));

    let inn = settlement.build(INN, at((-13.5, 17.5, 180.0)));
    settlement.spawn("innkeeper", inn.at(vec3(2.6, -0.7, FLOOR), 330.0));
    settlement.spawn("larder", inn.at(vec3(-2.5, 3.6, FLOOR - STOREY), 180.0));
    settlement.name("inn", inn.at(vec3(0.0, 2.0, FLOOR), 180.0));
    settlement.name("loft", inn.at(vec3(2.0, 1.0, FLOOR + STOREY), 270.0));
    settlement.name("cellar", inn.at(vec3(1.5, 0.5, FLOOR - STOREY), 290.0));

    let cottage = settlement.build(FOR_SALE, at((-11.0, -35.0, 90.0)));
    settlement.spawn("slumlord", at((-6.0, -37.5, 90.0)));
    settlement.spawn("housecottage1", cottage.at(vec3(0.0, 0.0, FLOOR), 0.0));
    settlement.spawn("storage", cottage.at(vec3(-2.8, -2.3, FLOOR), 0.0));
    [-1.0, 1.0].into_iter().for_each(|x| settlement.spawn("hook", cottage.at(vec3(x, -2.75, 1.5), 0.0)));
    settlement.name("cottage", at((-4.0, -35.0, 270.0)));

    for (house, spot) in HOUSES {
        settlement.build(house, at(spot));
    }
}
