//! What ACE's physics assumes of cells and buildings, which our own physics might forgive.

use std::collections::BTreeSet;
use std::sync::Arc;

use dat::{CellBsp, CellPortal, CellStruct, DatKind, EnvCell, Environment, GfxObj, LandblockInfo, Library, PhysicsBsp};
use glam::Vec3;
use physics::land;
use wire::CellId;

use crate::{POPULATION, RECORDS, library};

fn infos(library: &Library) -> Vec<Arc<LandblockInfo>> {
    let ids = RECORDS.records(DatKind::Cell).map(|(id, _)| CellId(id));
    library.get_all(ids.filter(|id| id.index() == LandblockInfo::INDEX)).unwrap()
}

struct Cell(Arc<EnvCell>, CellStruct);

impl Cell {
    fn load(library: &Library, id: CellId) -> Self {
        let cell = library.get::<EnvCell>(id).unwrap();
        let environment = library.get::<Environment>(cell.environment).unwrap();
        let structure = environment.cells.get(cell.structure.into()).unwrap().clone();
        Self(cell, structure)
    }

    /// In the landblock's frame.
    fn corners(&self, portal: &CellPortal) -> Vec<Vec3> {
        let ids = self.1.polygons.get(portal.polygon).unwrap().vertex_ids.iter();
        ids.map(|&id| self.0.frame.origin + self.0.frame.rotation * self.1.vertices.get(id).unwrap().origin).collect()
    }

    fn local(&self, point: Vec3) -> Vec3 {
        self.0.frame.rotation.inverse() * (point - self.0.frame.origin)
    }

    fn holds(&self, point: Vec3) -> bool {
        let mut node = &self.1.cell_bsp;
        while let CellBsp::Branch { split, .. } = node {
            if split.plane.normal.dot(self.local(point)) + split.plane.d < 0.0 {
                return false;
            }
            node = split.positive.as_ref().unwrap();
        }
        true
    }

    fn is_solid(&self, point: Vec3) -> bool {
        let mut node = &self.1.physics.bsp;
        loop {
            match node {
                PhysicsBsp::Leaf { solid, .. } => return *solid,
                PhysicsBsp::Branch { split, .. } => {
                    let before = split.plane.normal.dot(self.local(point)) + split.plane.d > 0.0;
                    node = if before { &split.positive } else { &split.negative }.as_ref().unwrap();
                }
            }
        }
    }
}

#[test]
fn every_portal_faces_inward_leads_back_and_has_nothing_solid_in_it() {
    let library = library();
    for id in infos(&library).iter().flat_map(|info| info.cells()) {
        let cell = Cell::load(&library, id);
        assert!(!cell.0.portals.is_empty(), "{id} cannot be reached");
        let floor = cell.1.vertices.vertices.values().map(|vertex| vertex.origin.z).fold(f32::MAX, f32::min);
        for portal in &cell.0.portals {
            let corners = cell.corners(portal);
            let (middle, inward) =
                (corners[0].midpoint(corners[2]), (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize());
            let (within, beyond) = (middle + inward * 0.1, middle - inward * 0.1);
            assert!(cell.holds(within) && !cell.holds(beyond), "{id}");
            assert!(!cell.is_solid(within) && !cell.is_solid(beyond), "{id}");
            assert!(cell.is_solid(within.with_z(cell.0.frame.origin.z + floor - 0.2)), "{id} has no floor");
            if portal.other_cell != CellPortal::OUTSIDE {
                let other = Cell::load(&library, id.landblock().cell(portal.other_cell));
                let back = &other.0.portals[usize::from(portal.other_portal)];
                assert_eq!(back.other_cell, id.index());
                assert!(
                    other.corners(back).iter().all(|far| corners.iter().any(|near| near.distance(*far) < 0.01)),
                    "{id}"
                );
                assert!(cell.0.visible_cells.contains(&portal.other_cell), "{id}");
            }
        }
    }
}

#[test]
fn each_building_has_a_land_cell_to_itself_and_exits_that_agree_with_its_rooms() {
    let (library, mut taken) = (library(), BTreeSet::new());
    for info in infos(&library) {
        for building in &info.buildings {
            let (block, shell) = (info.id.landblock(), library.get::<GfxObj>(building.model).unwrap());
            let plot = land::cell_at(block, building.frame.origin.truncate());
            assert!(taken.insert(plot), "{plot:?} has two buildings");
            for &id in shell.physics.as_ref().unwrap().polygons.values().flat_map(|polygon| &polygon.vertex_ids) {
                let corner = building.frame.origin + building.frame.rotation * shell.vertices.get(id).unwrap().origin;
                assert_eq!(land::cell_at(block, corner.truncate()), plot);
            }
            for (index, exit) in (0..).zip(&building.portals) {
                let inside = library.get::<EnvCell>(block.cell(exit.other_cell)).unwrap();
                let back = &inside.portals[usize::from(exit.other_portal)];
                assert_eq!((back.other_cell, back.other_portal), (CellPortal::OUTSIDE, index));
            }
        }
    }
    assert!(taken.len() >= 8);
}

#[test]
fn the_dungeon_is_large_and_is_one_by_aces_rule() {
    let (library, block) = (library(), POPULATION.place("dungeon").unwrap().cell.landblock());
    let info = library.get::<LandblockInfo>(LandblockInfo::id_of(block)).unwrap();
    assert!(info.num_cells >= 30 && info.buildings.is_empty());
    assert_eq!(library.get::<dat::Landblock>(dat::Landblock::id_of(block)).unwrap().heights, [[0; 9]; 9]);
}

#[test]
fn whatever_stands_indoors_is_inside_its_cell() {
    let library = library();
    let spawns = POPULATION.spawns.iter().map(|spawn| (spawn.what.key, spawn.position));
    for (name, position) in spawns.chain(POPULATION.places.iter().map(|place| (place.name, place.position))) {
        assert!(
            !position.cell.is_interior()
                || Cell::load(&library, position.cell).holds(position.frame.origin + Vec3::Z * 0.01),
            "{name}"
        );
    }
}
