//! The solids that everything is modelled from.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3, vec3};

use super::mesh::{Coat, Mesh};

/// One cross-section of a loft: its height, half width, half depth, and how far forward its centre lies.
pub type Ring = [f32; 4];

/// Makes shapes in a coat: `Wood.block(1.0, 1.0, 2.0)`.
pub trait Shapes: Into<Coat> + Copy {
    fn polygon(self, points: &[Vec3]) -> Mesh {
        Mesh::of(self.into(), [points.to_vec()])
    }

    /// Joins outlines of equal length, each anticlockwise as seen from the next, and caps both ends.
    fn hull(self, outlines: &[Vec<Vec3>]) -> Mesh {
        let walls = outlines.windows(2).flat_map(|pair| {
            let (below, above) = (&pair[0], &pair[1]);
            (0..below.len()).map(|this| {
                let next = (this + 1) % below.len();
                vec![below[this], below[next], above[next], above[this]]
            })
        });
        let floor = outlines.first().map(|outline| outline.iter().rev().copied().collect());
        Mesh::of(self.into(), walls.chain(floor).chain(outlines.last().cloned()))
    }

    /// A body through cross-sections, lowest first, with a flat side to the front.
    fn loft(self, sides: u32, rings: &[Ring]) -> Mesh {
        let reach = 1.0 / (PI / sides as f32).cos();
        let outline = |&[z, width, depth, forward]: &Ring| {
            let corner = |side: u32| {
                let (sin, cos) = ((side as f32 + 0.5) * TAU / sides as f32).sin_cos();
                vec3(-sin * width * reach, forward + cos * depth * reach, z)
            };
            (0..sides).map(corner).collect()
        };
        self.hull(&rings.iter().map(outline).collect::<Vec<_>>())
    }

    /// A turned body, from radii and heights, lowest first.
    fn lathe(self, sides: u32, profile: &[[f32; 2]]) -> Mesh {
        self.loft(sides, &profile.iter().map(|&[radius, z]| [z, radius, radius, 0.0]).collect::<Vec<_>>())
    }

    fn drum(self, sides: u32, radius: f32, foot: f32, top: f32) -> Mesh {
        self.lathe(sides, &[[radius, foot], [radius, top]])
    }

    /// A box standing on the origin.
    fn block(self, width: f32, depth: f32, height: f32) -> Mesh {
        self.between(vec3(-width, -depth, 0.0) / 2.0, vec3(width / 2.0, depth / 2.0, height))
    }

    /// A box by its least and greatest corners.
    fn between(self, low: Vec3, high: Vec3) -> Mesh {
        let outline =
            |z| vec![vec3(low.x, low.y, z), vec3(high.x, low.y, z), vec3(high.x, high.y, z), vec3(low.x, high.y, z)];
        self.hull(&[outline(low.z), outline(high.z)])
    }

    /// A tapering pole from one point to another.
    fn rod(self, sides: u32, from: Vec3, to: Vec3, radii: [f32; 2]) -> Mesh {
        let pole = self.lathe(sides, &[[radii[0], 0.0], [radii[1], from.distance(to)]]);
        pole.turned(Quat::from_rotation_arc(Vec3::Z, (to - from).normalize())).shifted(from)
    }

    /// A square timber from one point to another.
    fn beam(self, from: Vec3, to: Vec3, thickness: f32) -> Mesh {
        self.rod(4, from, to, [thickness / 2.0; 2])
    }

    /// Rods through a run of points, tapering from the first to the last.
    fn bough(self, sides: u32, path: &[Vec3], radii: [f32; 2]) -> Mesh {
        let radius = |joint: usize| radii[0] + (radii[1] - radii[0]) * joint as f32 / (path.len() - 1) as f32;
        let rods = path.windows(2).enumerate();
        let rods = rods.map(|(at, ends)| self.rod(sides, ends[0], ends[1], [radius(at), radius(at + 1)]));
        rods.sum::<Mesh>().shaded(0.3, 0.8)
    }

    /// A ball about the origin.
    fn ball(self, sides: u32, radius: f32) -> Mesh {
        let bands = (sides / 2 + 1).max(3);
        let ring = |band: u32| {
            let (sin, cos) = (PI * band as f32 / bands as f32).sin_cos();
            [radius * sin.max(0.0), -radius * cos]
        };
        self.lathe(sides, &(0..=bands).map(ring).collect::<Vec<_>>())
    }

    /// An uneven ball.
    fn lump(self, sides: u32, radius: f32, seed: u32) -> Mesh {
        self.ball(sides, radius).roughened(radius * 0.14, seed).shaded(0.1, 0.95).dappled(0.14)
    }

    /// A pointed prism standing on the origin.
    fn crystal(self, radius: f32, height: f32) -> Mesh {
        let profile = [[0.0, 0.0], [radius * 0.8, height * 0.25], [radius, height * 0.68], [0.0, height]];
        self.lathe(5, &profile).shaded(0.1, 1.0).dappled(0.25)
    }

    /// An upright plate of a convex outline of widths and heights, anticlockwise as seen from behind.
    fn plate(self, outline: &[[f32; 2]], thickness: f32) -> Mesh {
        let side = |y: f32| outline.iter().map(|&[x, z]| vec3(x, y, z)).collect();
        self.hull(&[side(thickness / 2.0), side(-thickness / 2.0)])
    }

    /// A blade with its edges fore and aft, from half widths and heights.
    fn blade(self, profile: &[[f32; 2]]) -> Mesh {
        let section = |&[edge, z]: &[f32; 2]| {
            let ridge = (edge * 0.3).min(0.012);
            vec![vec3(ridge, 0.0, z), vec3(0.0, edge, z), vec3(-ridge, 0.0, z), vec3(0.0, -edge, z)]
        };
        self.hull(&profile.iter().map(section).collect::<Vec<_>>()).shaded(0.5, 1.0)
    }

    /// A ring lying flat about the origin.
    fn hoop(self, sides: u32, radius: f32, thickness: f32) -> Mesh {
        let (half, outer, inner) = (thickness / 2.0, radius + thickness / 2.0, radius - thickness / 2.0);
        let tube = self.lathe(sides, &[[inner, -half], [outer, -half], [outer, half], [inner, half], [inner, -half]]);
        tube.only(|centre, _| centre.truncate().length() > inner / 2.0)
    }

    /// An upright picture standing on the origin, seen from both sides.
    fn card(self, width: f32, height: f32) -> Mesh {
        let x = width / 2.0;
        let card = self.polygon(&[vec3(-x, 0.0, 0.0), vec3(x, 0.0, 0.0), vec3(x, 0.0, height), vec3(-x, 0.0, height)]);
        card.mapped(self, |point| Vec2::new(point.x / width + 0.5, 1.0 - point.z / height)).two_sided()
    }
}

impl<T: Into<Coat> + Copy> Shapes for T {}
