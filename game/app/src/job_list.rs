//! Every kind of job, for a Web Worker to find by its name.

use fairground_platform::JobServer;

/// A test holds that none is missing.
pub const JOBS: &[JobServer] = &[
    crate::editor::ghost::worker::SERVER,
    crate::editor::my_levels::actions::SERVER,
    crate::editor::my_levels::pack_editor::job::SERVER,
    crate::editor::pictures::SERVER,
    crate::exports::job::SERVER,
    crate::imports::job::SERVER,
    crate::jobs::generate::SERVER,
    crate::jobs::pictures::SERVER,
    crate::jobs::prover::SERVER,
    crate::jobs::share::SERVER,
    crate::jobs::validation::SERVER,
    crate::links::SERVER,
    crate::packs::SERVER,
    crate::progress::best_run::SERVER,
    crate::progress::migration::SERVER,
    crate::progress::run_files::SERVER,
    crate::progress::run_store::SERVER,
    crate::run::trap_watch::SERVER,
    crate::screens::menu::bot_demo::SERVER,
    crate::screens::play::show_me::SERVER,
    crate::screens::sign_in::account_request::SERVER,
    fairground_storage::autosave::SERVER,
];
