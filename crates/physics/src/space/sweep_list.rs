//! A broad phase that needs no memory beyond its items: boxes sorted from west to east.

use crate::geometry::Bounds;

#[derive(Debug)]
pub(crate) struct SweepList<T> {
    items: Vec<(Bounds, T)>,
    widest: f32,
}

impl<T> Default for SweepList<T> {
    fn default() -> Self {
        Self { items: Vec::new(), widest: 0.0 }
    }
}

impl<T> SweepList<T> {
    pub fn refill(&mut self, items: impl Iterator<Item = (Bounds, T)>) {
        self.items.clear();
        self.items.extend(items);
        self.items.sort_unstable_by(|a, b| a.0.min.x.total_cmp(&b.0.min.x));
        self.widest = self.items.iter().map(|(bounds, _)| bounds.max.x - bounds.min.x).fold(0.0, f32::max);
    }

    pub fn overlapping<'a>(&'a self, bounds: &'a Bounds) -> impl Iterator<Item = &'a T> {
        let first = self.items.partition_point(|(item, _)| item.min.x < bounds.min.x - self.widest);
        let candidates = self.items[first..].iter().take_while(|(item, _)| item.min.x <= bounds.max.x);
        candidates.filter(|(item, _)| item.overlaps(bounds)).map(|(_, item)| item)
    }
}
