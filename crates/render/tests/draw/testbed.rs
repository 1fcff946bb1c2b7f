//! Dats in flat colours, lit so that at noon every surface shows exactly its own.

use dat::*;
use glam::{Vec2, Vec3};
use wire::{CellId, DataId, Frame, LandblockId};

pub type Rgb = [u8; 3];

pub const GRASS: Rgb = [0, 160, 0];
pub const SAND: Rgb = [220, 200, 100];
pub const ROAD: Rgb = [90, 90, 90];
pub const SKY: Rgb = [100, 150, 250];
pub const RED: Rgb = [200, 0, 0];
pub const BLUE: Rgb = [0, 0, 200];
pub const WHITE: Rgb = [200, 200, 200];

/// The middle of a flat plain at height 0, which runs four landblocks each way.
pub const FIELD: LandblockId = LandblockId::new(0x80, 0x80);
/// In the air, so that the sky is behind what stands there.
pub const STAGE: [f32; 3] = [96.0, 96.0, 500.0];
pub const DAY: f64 = 1000.0;
pub const NOON: f64 = DAY / 2.0;

pub struct Testbed {
    pub records: RecordSet,
    pub region: Region,
    serial: u32,
}

pub fn color([red, green, blue]: Rgb) -> Color {
    Color::from_rgba([red, green, blue, 255])
}

pub fn frame(origin: [f32; 3]) -> Frame {
    Frame { origin: origin.into(), ..Frame::default() }
}

/// The four corners of a face, anticlockwise from its bottom left.
pub type Face = [Vec3; 4];

/// The south, east, north, west, top and bottom of a box, facing out.
pub fn faces(min: [f32; 3], max: [f32; 3]) -> [Face; 6] {
    let corner =
        |bits: usize| Vec3::from([0, 1, 2].map(|axis| if bits >> axis & 1 == 0 { min[axis] } else { max[axis] }));
    [[0, 1, 5, 4], [1, 3, 7, 5], [3, 2, 6, 7], [2, 0, 4, 6], [4, 5, 7, 6], [2, 3, 1, 0]].map(|face| face.map(corner))
}

/// Each face takes the surface at its own index.
pub fn polygons(faces: &[Face]) -> (VertexArray, Table<u16, Polygon>) {
    let vertices = faces.iter().flat_map(|face| {
        let normal = (face[1] - face[0]).cross(face[2] - face[0]).normalize();
        let uvs = [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO];
        face.iter().zip(uvs).map(move |(&origin, uv)| Vertex { origin, normal, uvs: vec![uv], ..Vertex::default() })
    });
    let polygon = |index: u16| Polygon {
        positive_surface: index as i16,
        vertex_ids: (index * 4..index * 4 + 4).collect(),
        positive_uvs: Some(vec![0; 4]),
        ..Polygon::default()
    };
    (vertices.collect(), (0..faces.len() as u16).map(|index| (index, polygon(index))).collect())
}

impl Testbed {
    pub fn new() -> Self {
        let mut bed = Self { records: RecordSet::default(), region: Region::default(), serial: 0x100 };
        let kinds = [(0, GRASS), (1, SAND), (LandSurface::ROAD, ROAD)].map(|(kind, rgb)| {
            (kind, TerrainTexture { texture: bed.plain_texture(rgb), tiling: 1, ..TerrainTexture::default() })
        });
        // As in retail: the north-west corner, and the west side.
        let mut mask = |code, covers: fn(u32, u32) -> bool| {
            vec![AlphaMap { code, texture: bed.texture(32, |x, y| [if covers(x, y) { 0 } else { 255 }; 4]) }]
        };
        let (corner_maps, side_maps) = (mask(8, |x, y| x < 16 && y < 16), mask(9, |x, _| x < 16));
        let road_maps = [mask(9, |x, _| x < 8), mask(8, |x, y| x < 8 && y < 8)].concat();
        let time = |begin, ambient_brightness, fog| SkyTime {
            begin,
            ambient_brightness,
            ambient_color: color([255; 3]),
            fog_color: color(fog),
            ..SkyTime::default()
        };
        let times = vec![time(0.0, 0.1, [0, 0, 30]), time(0.4, 1.0, SKY), time(0.6, 1.0, SKY)];
        bed.region = Region {
            id: Region::ID,
            land: LandDefs { heights: (0..256).map(|step| step as f32 * 2.0).collect(), ..LandDefs::default() },
            time: GameTime { day_length: DAY as f32, days_per_year: 360, ..GameTime::default() },
            sky: Some(Sky { day_groups: vec![DayGroup { times, ..DayGroup::default() }], ..Sky::default() }),
            land_surface: LandSurface {
                corner_maps,
                side_maps,
                road_maps,
                textures: kinds.into(),
                ..LandSurface::default()
            },
            ..Region::default()
        };
        bed.records.add(&bed.region);
        for (x, y) in (0x7C..=0x84).flat_map(|x| (0x7C..=0x84).map(move |y| (x, y))) {
            bed.records.add(&Landblock { id: Landblock::id_of(LandblockId::new(x, y)), ..Landblock::default() });
        }
        bed
    }

    /// A new id of the kind whose top byte is given.
    pub fn id(&mut self, kind: u8) -> DataId {
        self.serial += 1;
        DataId(u32::from(kind) << 24 | self.serial)
    }

    pub fn image(&mut self, image: RenderSurface) -> DataId {
        let (id, image_id) = (self.id(0x05), self.id(0x06));
        self.records.add(&RenderSurface { id: image_id, ..image });
        self.records.add(&SurfaceTexture { id, images: vec![image_id], ..SurfaceTexture::default() });
        id
    }

    pub fn texture(&mut self, side: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> DataId {
        let rgba: Vec<_> = (0..side * side).flat_map(|index| pixel(index % side, index / side)).collect();
        self.image(RenderSurface::from_rgba(DataId::NONE, side, side, &rgba))
    }

    pub fn plain_texture(&mut self, rgb: Rgb) -> DataId {
        self.texture(4, |_, _| color(rgb).rgba())
    }

    /// Its left half is the first palette entry given, and its right half the second.
    pub fn paletted_texture(&mut self, palette: DataId, halves: [u16; 2]) -> DataId {
        let pixels: Vec<u8> = (0..64 * 64).flat_map(|index| halves[index % 64 / 32].to_le_bytes()).collect();
        let (format, default_palette) = (PixelFormat::INDEX16, Some(palette));
        self.image(RenderSurface {
            width: 64,
            height: 64,
            format,
            pixels: pixels.into(),
            default_palette,
            ..Default::default()
        })
    }

    pub fn palette(&mut self, rgb: Rgb) -> DataId {
        let id = self.id(0x04);
        self.records.add(&Palette { id, colors: vec![color(rgb); 2048] });
        id
    }

    pub fn surface(&mut self, surface: Surface) -> DataId {
        let id = self.id(0x08);
        self.records.insert(id, &surface);
        id
    }

    pub fn paint(&mut self, rgb: Rgb) -> DataId {
        let texture = self.plain_texture(rgb);
        self.surface(Surface::textured(texture))
    }

    pub fn mesh(&mut self, faces: &[Face], surfaces: Vec<DataId>, degrade: Option<DataId>) -> DataId {
        let (id, (vertices, polygons)) = (self.id(0x01), polygons(faces));
        let drawing = Some(Shape { polygons, bsp: DrawingBsp::default() });
        self.records.add(&GfxObj { id, surfaces, vertices, drawing, degrade, ..GfxObj::default() });
        id
    }

    /// A square that faces south, 4 m on a side: 24 pixels, on the stage.
    pub fn card(&mut self, surface: Surface) -> DataId {
        let surface = self.surface(surface);
        self.mesh(&faces([-2.0, 0.0, -2.0], [2.0, 1.0, 2.0])[..1], vec![surface], None)
    }

    pub fn cube(&mut self, rgb: Rgb, side: f32) -> DataId {
        let surface = self.paint(rgb);
        self.mesh(&faces([-side / 2.0; 3], [side / 2.0; 3]), vec![surface; 6], None)
    }

    /// A mesh whose table has these meshes, modes and greatest distances.
    pub fn degrading(&mut self, levels: &[(DataId, u32, f32)]) -> DataId {
        let step = |&(gfx_obj, mode, max_distance): &(DataId, u32, f32)| Degrade {
            gfx_obj,
            mode,
            max_distance,
            ..Default::default()
        };
        let id = self.id(0x11);
        self.records.add(&DegradeInfo { id, degrades: levels.iter().map(step).collect() });
        self.mesh(&[], Vec::new(), Some(id))
    }

    pub fn setup(&mut self, parts: &[(DataId, [f32; 3])], rest: Setup) -> DataId {
        let pose = Keyframe { parts: parts.iter().map(|&(_, origin)| frame(origin)).collect(), hooks: Vec::new() };
        let (id, parts) = (self.id(0x02), parts.iter().map(|&(mesh, _)| mesh).collect());
        self.records.add(&Setup { id, parts, placements: [(Setup::DEFAULT_PLACEMENT, pose)].into(), ..rest });
        id
    }

    /// A red light with nothing to see, as strong as a retail torch.
    pub fn torch(&mut self) -> DataId {
        let light = Light { color: color([255, 0, 0]), intensity: 100.0, falloff: 5.0, ..Light::default() };
        self.setup(&[], Setup { lights: [(0, light)].into(), ..Setup::default() })
    }

    /// A cell whose faces are given facing out, each with its colour or else the cell that it leads to.
    pub fn cell(&mut self, id: CellId, walls: &[(Face, Result<Rgb, u16>)], rest: EnvCell) {
        let inward: Vec<Face> = walls.iter().map(|([a, b, c, d], _)| [*b, *a, *d, *c]).collect();
        let (environment, (vertices, polygons)) = (self.id(0x0D), polygons(&inward));
        let shape = CellStruct { vertices, polygons, ..CellStruct::default() };
        self.records.add(&Environment { id: environment, cells: [(0, shape)].into() });
        let opening = self.surface(Surface::solid(color([255, 0, 255])));
        let surfaces = walls.iter().map(|(_, wall)| wall.map_or(opening, |rgb| self.paint(rgb))).collect();
        let portals = walls.iter().zip(0..).filter_map(|((_, wall), polygon)| {
            Some(CellPortal { polygon, other_cell: wall.err()?, ..CellPortal::default() })
        });
        self.records.add(&EnvCell { id, environment, surfaces, portals: portals.collect(), ..rest });
    }

    pub fn furnish(&mut self, block: LandblockId, info: LandblockInfo) {
        self.records.add(&Landblock { id: Landblock::id_of(block), has_objects: true, ..Landblock::default() });
        self.records.add(&LandblockInfo { id: LandblockInfo::id_of(block), ..info });
    }
}
