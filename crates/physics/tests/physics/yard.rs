//! A small world to test in: flat land at a height of 20, to which a test adds what it needs.

use dat::*;
use glam::{Quat, Vec3};
use physics::{Body, Command, Description, Kind, Traits, World, land};
use wire::{CellId, DataId, Frame, LandblockId, ObjectId, Position};

pub const HOME: LandblockId = LandblockId::new(100, 100);
pub const GROUND: f32 = 20.0;
pub const RADIUS: f32 = 0.48;
pub const ME: ObjectId = ObjectId(1);
/// The practice world's table has the same id.
pub const HUMAN_MOTIONS: DataId = DataId(0x0900_0001);
pub const SWORD_STANCE: Command = Command(0x3E);
pub const WAVE: Command = Command(0x87);

/// Each animation has ten frames, and holds its one part at a height that names it, a hundredth more in each frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anim {
    Idle = 1,
    Walk,
    Run,
    Wave,
    Draw,
    Guard,
    SitDown,
    Sitting,
    Fall,
}

impl Anim {
    pub fn id(self) -> DataId {
        DataId(0x0300_0000 + self as u32)
    }
}

pub fn at(x: f32, y: f32, z: f32) -> Frame {
    Frame { origin: Vec3::new(x, y, z), rotation: Quat::IDENTITY }
}

/// The six faces of a box, facing out: west, east, south, north, bottom, top.
pub fn cuboid(min: Vec3, max: Vec3) -> Vec<Vec<Vec3>> {
    let corner = |index: usize| Vec3::select(glam::BVec3::new(index & 1 > 0, index & 2 > 0, index & 4 > 0), max, min);
    let faces = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    faces.map(|face| face.map(corner).to_vec()).to_vec()
}

fn polygons(faces: &[Vec<Vec3>]) -> (VertexArray, Table<u16, Polygon>) {
    let mut ids = 0..;
    let polygon = |face: &Vec<Vec3>| Polygon {
        vertex_ids: ids.by_ref().take(face.len()).collect(),
        stippling: Stippling::NO_POSITIVE_UVS,
        ..Default::default()
    };
    let vertices = faces.iter().flatten().map(|&origin| Vertex { origin, ..Default::default() }).collect();
    (vertices, (0..).zip(faces.iter().map(polygon)).collect())
}

fn leaf(polygons: Vec<u16>) -> PhysicsBsp {
    PhysicsBsp::Leaf { index: 0, solid: true, bounds: Sphere::default(), polygons }
}

pub struct Yard {
    pub records: RecordSet,
    pub land: Landblock,
    pub info: LandblockInfo,
    pub region: Region,
    made: u32,
}

impl Yard {
    pub fn new() -> Self {
        let flat = |block| Landblock { id: Landblock::id_of(block), heights: [[10; 9]; 9], ..Default::default() };
        let mut yard = Self {
            records: RecordSet::default(),
            land: flat(HOME),
            info: LandblockInfo { id: LandblockInfo::id_of(HOME), ..Default::default() },
            region: Region { id: Region::ID, ..Default::default() },
            made: 1,
        };
        yard.region.land.heights = (0..=255_u8).map(|index| f32::from(index) * 2.0).collect();
        land::blocks_near(HOME, glam::Vec2::splat(96.0), 192.0).for_each(|block| yard.records.add(&flat(block)));
        yard.add_human();
        yard
    }

    fn next_id(&mut self, kind: u32) -> DataId {
        self.made += 1;
        DataId(kind << 24 | self.made)
    }

    /// A mesh that is both drawn and solid.
    pub fn mesh(&mut self, faces: &[Vec<Vec3>]) -> DataId {
        let (id, (vertices, polygons)) = (self.next_id(1), polygons(faces));
        let physics = Some(Shape { bsp: leaf(polygons.keys().collect()), polygons: polygons.clone() });
        let drawing = Some(Shape { polygons, bsp: DrawingBsp::default() });
        self.records.add(&GfxObj { id, vertices, physics, drawing, ..Default::default() });
        id
    }

    pub fn setup(&mut self, setup: Setup) -> DataId {
        let id = self.next_id(2);
        self.records.add(&Setup { id, ..setup });
        id
    }

    pub fn stand(&mut self, model: DataId, x: f32, y: f32) {
        self.info.objects.push(StaticObject { model, frame: at(x, y, GROUND) });
    }

    /// A block of stone, with its heights measured from the ground.
    pub fn block(&mut self, min: [f32; 3], max: [f32; 3]) {
        let mesh = self.mesh(&cuboid(min.into(), max.into()));
        self.stand(mesh, 0.0, 0.0);
    }

    /// The next interior cell: a box whose sides, numbered as in [`cuboid`], are walls unless they lead somewhere.
    pub fn room(&mut self, min: [f32; 3], max: [f32; 3], portals: &[(u16, u16)], extra: &[Vec<Vec3>]) -> CellId {
        let mut faces = cuboid(min.into(), max.into());
        faces.iter_mut().for_each(|face| face.reverse());
        let cell_bsp = faces.iter().fold(CellBsp::default(), |inner, face| {
            let normal = (face[1] - face[0]).cross(face[2] - face[0]).normalize();
            let split = Split::new(Plane { normal, d: -normal.dot(face[0]) }, Some(inner), None);
            CellBsp::Branch { tag: split.tag(), split }
        });
        faces.extend_from_slice(extra);
        let (vertices, polygons) = polygons(&faces);
        let walls = polygons.keys().filter(|key| portals.iter().all(|(side, _)| side != key)).collect();
        let physics = Shape { polygons: polygons.clone(), bsp: leaf(walls) };
        let structure = CellStruct { vertices, polygons, cell_bsp, physics, ..Default::default() };
        let environment = self.next_id(0x0D);
        self.records.add(&Environment { id: environment, cells: [(0, structure)].into() });

        let id = HOME.cell(CellId::FIRST_INTERIOR + self.info.num_cells as u16);
        self.info.num_cells += 1;
        let portals =
            portals.iter().map(|&(polygon, other_cell)| CellPortal { polygon, other_cell, ..Default::default() });
        let frame = at(0.0, 0.0, GROUND);
        self.records.add(&EnvCell { id, environment, frame, portals: portals.collect(), ..Default::default() });
        id
    }

    /// A passage from x = 50 to 54, entered from the south at y = 50, whose ramp leads down to a cellar four metres
    /// under the land. Returns the passage and the cellar.
    pub fn cellar(&mut self) -> (CellId, CellId) {
        let ramp = [[50.0, 53.0, 0.0], [54.0, 53.0, 0.0], [54.0, 61.0, -4.0], [50.0, 61.0, -4.0]].map(Vec3::from);
        let mut shell = cuboid(Vec3::new(49.9, 50.0, 0.0), Vec3::new(54.1, 61.1, 3.1));
        shell.remove(4);
        shell.remove(2);
        let model = self.mesh(&shell);
        self.info.buildings.push(Building { model, frame: at(0.0, 0.0, GROUND), ..Default::default() });
        let passage = self.room([50.0, 50.0, 0.0], [54.0, 53.0, 3.0], &[(2, CellPortal::OUTSIDE), (3, 0x101)], &[]);
        let lintel = cuboid(Vec3::new(50.0, 60.9, -1.0), Vec3::new(54.0, 61.0, 3.0));
        self.room(
            [50.0, 53.0, -4.0],
            [54.0, 61.0, 3.0],
            &[(2, 0x100), (3, 0x102)],
            &[&[ramp.to_vec()], &lintel[..]].concat(),
        );
        (passage, self.room([50.0, 61.0, -4.0], [54.0, 70.0, -1.0], &[(2, 0x101)], &[]))
    }

    fn add_human(&mut self) {
        use Anim::*;
        for anim in [Idle, Walk, Run, Wave, Draw, Guard, SitDown, Sitting, Fall] {
            let hook = Hook { direction: HookDirection::FORWARD, kind: HookKind::SoundTable { sound: anim as u32 } };
            let frames = (0..10_u8).map(|frame| Keyframe {
                parts: vec![at(0.0, 0.0, f32::from(anim as u8) + f32::from(frame) / 100.0)],
                hooks: if frame == 5 { vec![hook] } else { Vec::new() },
            });
            // As in retail, running is in the animation, and not in the table's velocity.
            let root_frames = (anim == Run).then(|| vec![at(0.0, 0.4, 0.0); 10]);
            let (id, frames) = (anim.id(), frames.collect());
            self.records.add(&Animation { id, num_parts: 1, root_frames, frames, ..Default::default() });
        }
        let play = |anim: Anim, framerate| Motion {
            clips: vec![Clip { animation: anim.id(), low_frame: 0, high_frame: -1, framerate }],
            ..Default::default()
        };
        let key = |stance: Command, command: Command| MotionTable::key(stance.0.into(), command.0.into());
        let peace = |command| key(Command::PEACE, command);
        let turn = Motion { omega: Some(Vec3::NEG_Z * 1.5), ..play(Idle, 10.0) };
        let sidestep = Motion { velocity: Some(Vec3::X * 1.25), ..play(Walk, 10.0) };
        let (ready, peace_stance, sword_stance) = (0x4100_0003, 0x8000_003D, 0x8000_003E);
        let cycles = [
            (peace(Command::READY), play(Idle, 10.0)),
            (peace(Command::WALK), Motion { velocity: Some(Vec3::Y * 3.12), ..play(Walk, 10.0) }),
            (peace(Command::RUN), play(Run, 10.0)),
            (peace(Command::TURN), turn.clone()),
            (peace(Command::SIDESTEP), sidestep.clone()),
            (peace(Command::SITTING), Motion { bitfield: 1, ..play(Sitting, 10.0) }),
            (peace(Command::FALLING), play(Fall, 10.0)),
            (key(SWORD_STANCE, Command::READY), play(Guard, 10.0)),
        ];
        let from_ready =
            [(0x1300_0087, play(Wave, 10.0)), (sword_stance, play(Draw, 10.0)), (0x4100_0013, play(SitDown, 10.0))];
        self.records.add(&MotionTable {
            id: HUMAN_MOTIONS,
            default_style: peace_stance,
            style_defaults: [(peace_stance, ready), (sword_stance, ready)].into(),
            cycles: cycles.into(),
            modifiers: [(Command::TURN.0.into(), turn), (Command::SIDESTEP.0.into(), sidestep)].into(),
            links: [
                (peace(Command::READY), from_ready.into()),
                (peace(Command::SITTING), [(ready, play(SitDown, -10.0))].into()),
            ]
            .into(),
        });
        let mesh = self.mesh(&cuboid(Vec3::new(-0.2, -0.2, -0.7), Vec3::new(0.2, 0.2, 0.8)));
        self.records.add(&Setup {
            id: Setup::HUMAN,
            parts: vec![mesh],
            spheres: [RADIUS, 1.35].map(|z| Sphere { origin: Vec3::Z * z, radius: RADIUS }).to_vec(),
            height: 1.835,
            radius: 0.68,
            step_up_height: 0.6,
            step_down_height: 1.5,
            ..Default::default()
        });
    }

    pub fn into_records(mut self) -> RecordSet {
        self.records.add(&self.land);
        self.records.add(&self.info);
        self.records.add(&self.region);
        self.records
    }

    /// Puts a person at a point, facing north.
    pub fn enter(self, x: f32, y: f32) -> Scene {
        Scene::new(self.into_records().into_library(), place(x, y, 0.0))
    }
}

pub fn place(x: f32, y: f32, above: f32) -> Position {
    land::locate(Position { cell: HOME.cell(1), frame: at(x, y, GROUND + above) })
}

pub fn person(kind: Kind) -> Description {
    let traits = Traits { kind, falls: true, keeps_to_edges: true, ..Traits::default() };
    Description { setup: Setup::HUMAN, motion_table: HUMAN_MOTIONS, scale: 1.0, traits }
}

pub fn thing(setup: DataId) -> Description {
    Description { setup, motion_table: DataId::NONE, scale: 1.0, traits: Traits::default() }
}

pub fn running() -> physics::Motion {
    physics::Motion::from_axes(Command::PEACE, 1.0, 0.0, 0.0, Some(1.0))
}

pub struct Scene {
    pub world: World,
    pub library: Library,
    ticks: u32,
}

impl Scene {
    pub fn new(library: Library, start: Position) -> Self {
        let mut scene = Self { world: World::default(), library, ticks: 0 };
        scene.world.insert(ME, person(Kind::Player)).teleport(start);
        scene.world.set_focus(ME);
        scene.tick();
        scene
    }

    pub fn me(&mut self) -> &mut Body {
        self.world.body_mut(ME).expect("the person")
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        self.world.advance((f64::from(self.ticks) + 0.001) / 30.0, &self.library);
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * 30.0).round() as u32).for_each(|_| self.tick());
    }

    pub fn face(&mut self, degrees: f32) {
        let heading = land::heading(self.position(ME).frame.rotation);
        self.me().turn_by(degrees.to_radians() - heading);
    }

    /// Runs on a compass bearing at four metres a second, and stops.
    pub fn run(&mut self, degrees: f32, seconds: f32) -> Vec3 {
        self.face(degrees);
        self.me().set_motion(running());
        self.wait(seconds);
        self.me().set_motion(physics::Motion::default());
        self.spot(ME)
    }

    pub fn position(&self, id: ObjectId) -> Position {
        self.world.body(id).and_then(Body::position).expect("a body in the world")
    }

    /// Measured from the home landblock's corner, and from the flat ground.
    pub fn spot(&self, id: ObjectId) -> Vec3 {
        land::offset(&place(0.0, 0.0, 0.0), &self.position(id))
    }
}

#[track_caller]
pub fn assert_near(found: Vec3, expected: [f32; 3]) {
    assert!(found.abs_diff_eq(expected.into(), 0.02), "{found} is not {expected:?}");
}
