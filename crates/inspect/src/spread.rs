//! Spreads a long check over the machine's cores.

use std::sync::Mutex;

/// Hears how a long check is getting on.
pub trait Progress: Sync {
    fn begin(&self, stage: &str, steps: usize);

    fn advance(&self, steps: usize);
}

impl Progress for () {
    fn begin(&self, _: &str, _: usize) {}

    fn advance(&self, _: usize) {}
}

/// What `check` says of each item, in their order.
pub fn spread<T: Sync, R: Send>(
    stage: &str,
    items: &[T],
    progress: &dyn Progress,
    check: impl Fn(&T) -> Option<R> + Sync,
) -> Vec<R> {
    const BATCH: usize = 128;
    progress.begin(stage, items.len());
    let batches = Mutex::new(items.chunks(BATCH).enumerate());
    let work = || {
        let next = || batches.lock().ok()?.next();
        let checked = std::iter::from_fn(next).map(|(number, batch)| {
            let findings: Vec<_> = batch.iter().filter_map(&check).collect();
            progress.advance(batch.len());
            (number, findings)
        });
        checked.collect::<Vec<_>>()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut done: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    done.sort_by_key(|(number, _)| *number);
    done.into_iter().flat_map(|(_, findings)| findings).collect()
}
