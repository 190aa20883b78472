//! The command line. The comments here are its `--help`.

use std::{path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand};
use fairground_rules::registry::GENERATED_GAMES;

const AFTER_HELP: &str = "\
Examples:
  fairground                                     Open the menu
  fairground play luxor                          Go to a game's first level
  fairground play my.ron --seed 7 --record run.replay
  fairground edit platformer                     Make a level
  fairground replay run.replay --watch
  fairground import map.tmx --out my.ron         Make a level of a map, a sheet or a word list
  fairground share my.ron                        Print a code to send to a friend
  fairground pack a.ron b.ron --out gift.fairpack --title \"For Ada\"
  fairground export gift.fairpack --out gift.html
  fairground prove my.ron --out win.replay       Find out whether a level can be won
  fairground review my.ron                       Look for traps, and judge its medals and difficulty
  fairground generate snake --seed 7 > new.ron   Make a level by chance

In the window, Escape pauses, R or F5 restarts, F11 is fullscreen and Ctrl+Q quits.
Scores and settings are kept in the platform's data folder, or in FAIRGROUND_HOME if that is set.
The exit status is 0 for success, 1 for bad input or a level that fails `prove` or `review`, and 2 for a wrong call.";

/// Arcade games at a travelling fair. With no command, it opens the menu.
#[derive(Debug, Parser)]
#[command(name = "fairground", version, after_help = AFTER_HELP)]
pub struct Arguments {
    /// What to do.
    #[command(subcommand)]
    pub command: Option<Command>,
}

/// One thing that the program can do.
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Open a level on its start screen
    Play {
        /// A game such as `luxor`, a built-in level such as `luxor/first-steps`, a level file, or a pack
        #[arg(value_name = "GAME|LEVEL|PACK")]
        level: PathBuf,
        /// Decide all chance by this number, so that the level comes out the same each time
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Write a replay here when the run ends or you quit
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Replace that file even if it is not a replay
        #[arg(long, requires = "record")]
        force: bool,
        /// For the Fyrox editor: show the new versions of pictures that this file names
        #[arg(long, value_name = "FILE", hide = true)]
        picture_updates: Option<PathBuf>,
    },
    /// Open the level editor. With no name, it shows the levels that you have made
    Edit {
        /// A game, for a new level; a built-in level, for a copy of it; a level file, which Ctrl+S saves to; or a
        /// pack, which is added to My levels
        #[arg(value_name = "GAME|LEVEL|PACK")]
        level: Option<PathBuf>,
    },
    /// Run a replay and print how it ends: won|lost|unfinished score=N ticks=N checksum=HEX
    Replay {
        /// A file written by `play --record`
        file: PathBuf,
        /// Show it in a window
        #[arg(long)]
        watch: bool,
        /// Draw one frame a tick as fast as possible, then print frames=N median_ms=X p99_ms=Y
        #[arg(long, requires = "watch")]
        timedemo: bool,
    },
    /// List the built-in levels, one a line: id, tab, name
    List,
    /// Report every problem in some levels. Errors give exit status 1; warnings do not
    Check {
        /// Level files, packs, or built-in levels such as `luxor/first-steps`
        #[arg(value_name = "LEVEL", required = true)]
        levels: Vec<PathBuf>,
    },
    /// Turn a Tiled map, a quiz sheet, a word list or a share code into a level, and report what became of it
    Import(ImportArguments),
    /// Print a level as one line of text, which `import` and My levels turn back into the level
    Share {
        /// A level file, or a built-in level such as `luxor/first-steps`
        level: PathBuf,
    },
    /// Put levels and their pictures in one file, which plays as a small campaign
    Pack(PackArguments),
    /// Write one web page that plays a level or a pack, opened from a disk with no network
    Export {
        /// A level file, a built-in level such as `luxor/first-steps`, or a pack
        #[arg(value_name = "LEVEL|PACK")]
        source: PathBuf,
        /// Write the page here
        #[arg(long, value_name = "FILE.html")]
        out: PathBuf,
        /// A site built by `./run web --out DIR`. Without it, FAIRGROUND_SITE or the one installed with the program
        #[arg(long, value_name = "DIR")]
        site: Option<PathBuf>,
        /// Replace that file even if it is not an exported page
        #[arg(long)]
        force: bool,
    },
    /// Find out whether a level can be won: beatable, unbeatable or undecided. Exit status 0 means beatable
    Prove(ProveArguments),
    /// Playtest levels: the verdict, the difficulty, then any traps, medals that cannot be had and things unreached
    Review {
        /// Level files, packs, or built-in levels such as `luxor/first-steps`
        #[arg(value_name = "LEVEL", required = true)]
        levels: Vec<PathBuf>,
        /// Give up on a level after this long
        #[arg(long, value_name = "N", default_value = "120", value_parser = seconds)]
        seconds: Duration,
    },
    /// Print a new level that has been proved. The same arguments give the same level on every system
    Generate {
        /// The game that it is for
        #[arg(value_parser = GENERATED_GAMES, ignore_case = true)]
        game: String,
        /// Any number. Each gives another level
        #[arg(long, value_name = "N")]
        seed: u64,
        /// How hard it is, to within ten points, as `review` measures that
        #[arg(long, value_name = "0..100", default_value_t = 30, value_parser = clap::value_parser!(u32).range(..=100))]
        difficulty: u32,
    },
    /// Let bots with human limits play a level, and print how hard they find it and what medals would suit it
    Difficulty {
        /// A level file, or a built-in level such as `luxor/first-steps`
        level: PathBuf,
        /// Stop after this long, with the seeds that have been played by then
        #[arg(long, value_name = "N", default_value = "30", value_parser = seconds)]
        seconds: Duration,
    },
}

/// What to import, and how.
#[derive(Debug, Args)]
pub struct ImportArguments {
    /// A .tmx, .tmj, .csv, .tsv, .xlsx or .txt file, a pack, a file that holds a share code, or the code itself
    pub file: PathBuf,
    /// Say what a layer, class, tile property or column is, such as `Lava=spikes`. It is remembered; `auto` forgets it
    #[arg(long = "as", value_name = "NAME=MEANING", value_parser = name_and_meaning, allow_hyphen_values = true)]
    pub meanings: Vec<(String, String)>,
    /// Write the level here, and not to standard output. A pack goes to a `.fairpack`, or is unpacked in a folder
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    pub force: bool,
    /// Give the level in that file the map's cells and pieces, and keep its name, settings and decorations
    #[arg(long, requires = "out", conflicts_with = "force")]
    pub update: bool,
    /// Open the window on a preview of the import, which then goes to My levels
    #[arg(long, conflicts_with_all = ["out", "meanings"])]
    pub preview: bool,
}

fn name_and_meaning(argument: &str) -> Result<(String, String), &'static str> {
    let (name, meaning) =
        argument.rsplit_once('=').ok_or("write a name, `=` and a meaning, such as `Lava=spikes`")?;
    Ok((name.to_owned(), meaning.to_owned()))
}

/// What goes in a pack.
#[derive(Debug, Args)]
pub struct PackArguments {
    /// Level files, built-in levels such as `luxor/first-steps`, or other packs, in the order of play
    #[arg(value_name = "LEVEL", required = true)]
    pub levels: Vec<PathBuf>,
    /// Write the pack here. Its name should end in `.fairpack`
    #[arg(long, value_name = "PACK")]
    pub out: PathBuf,
    /// What players see it called. Without it, the first level's name
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Who made it. Without it, the first level's author
    #[arg(long, value_name = "TEXT")]
    pub author: Option<String>,
    /// What its ending says
    #[arg(long, value_name = "TEXT")]
    pub closing: Option<String>,
    /// A PNG or JPEG for its page
    #[arg(long, value_name = "PICTURE")]
    pub cover: Option<PathBuf>,
    /// A PNG or JPEG to go behind each level
    #[arg(long, value_name = "PICTURE")]
    pub backdrop: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    pub force: bool,
}

/// What to prove, and how.
#[derive(Debug, Args)]
pub struct ProveArguments {
    /// A level file, a built-in level such as `luxor/first-steps`, or a pack, for each of its levels in turn
    pub level: PathBuf,
    /// The number that decides all chance, as for `play`
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Give up on a level after this long
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    pub seconds: Duration,
    /// Write the winning replay here. Without a win, nothing is written
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Replace that file even if it is not a replay
    #[arg(long, requires = "out")]
    pub force: bool,
    /// Accept only a win that earns all three medals
    #[arg(long)]
    pub medals: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    let seconds = seconds.ok_or("use a number of seconds, from 0 up")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
