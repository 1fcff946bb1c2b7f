#![expect(clippy::unwrap_used, reason = "clippy does not know the helpers here for tests")]

/// Runs each function on the practice server, and on ACE.
macro_rules! on_both_servers {
    ($($test:ident),* $(,)?) => {
        mod practice {
            $(#[test]
            fn $test() {
                super::$test(&headless::Realm::practice());
            })*
        }

        mod real_ace {
            $(#[test]
            #[ignore = "needs PORTALSPACE_ACE"]
            fn $test() {
                super::$test(&headless::Realm::real_ace());
            })*
        }
    };
}

mod actions;
mod evening;
mod replay;
mod swaps;
mod tour;
mod visit;
