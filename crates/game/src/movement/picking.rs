//! What the pointer is on.

use glam::Vec2;
use physics::{Candidate, Pointer};
use wire::ObjectId;

use crate::Game;

impl Game {
    /// The object that shows at a point of a view `aspect` times as wide as it is high. The point runs from -1 to 1,
    /// rightward and upward.
    pub fn pick(&self, point: Vec2, aspect: f32) -> Option<ObjectId> {
        let eye = self.movement().eye()?;
        let mut pointer =
            Pointer::new(self.movement().world(), self.library(), eye.position, eye.direction(point, aspect));
        let undrawn = self.player().filter(|_| eye.first_person);
        let mut swapped_parts = Vec::new();
        for object in self.objects() {
            let holder = object.physics.parent.map(|parent| (parent.id, parent.location.0));
            if !self.is_selectable(object.id) || Some(holder.map_or(object.id, |it| it.0)) == undrawn {
                continue;
            }
            swapped_parts.clear();
            swapped_parts.extend(object.model.parts.iter().map(|change| (change.part, change.mesh)));
            pointer.test(Candidate { id: object.id, holder, swapped_parts: &swapped_parts });
        }
        pointer.picked()
    }
}
