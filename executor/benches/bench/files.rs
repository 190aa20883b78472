//! Every reader and writer of files, at a usual size and at ten times that. Each ratio should be about 10.

use std::{env, fs, hint::black_box, path::Path, process::Command, thread, time::Duration};

use fairground_import::{
    pack::{Pack, PackedLevel},
    share,
};
use fairground_platform::desktop::Disk;
use fairground_rules::{
    Input, Level, Session,
    level::{Piece, Question},
    registry,
};
use fairground_storage::{files, files::ImportFiles, levels, packs};
use glam::{IVec2, Vec2};

use crate::{Result, kibibytes, median_seconds, parse_metric, xlsx};

/// A process has one peak of memory, so each case is done by a copy of this program with this variable set.
pub const CHILD_VARIABLE: &str = "FAIRGROUND_BENCH_FILES";
/// Questions, words, strokes or seconds of play; or a grid with a twentieth as many rows of 400 cells.
const USUAL: usize = 4_000;
/// A case is done at this size first, so that loading its code is not counted as its memory.
const TINY: usize = 20;
const COLUMNS: usize = 400;
/// Each size is measured this many times, in turn with the other, and its best is kept.
const REPEATS: usize = 3;

/// It does a case on a file, and gives the time of the part that counts.
type Work = fn(&Path) -> Result<Duration>;
/// A name, an extension, the contents of a file of some size, and the work.
type Case = (&'static str, &'static str, fn(usize) -> Result<Vec<u8>>, Work);

const CASES: [Case; 16] = [
    ("load a grid", "ron", |size| text(platformer_level(size)), load),
    ("load a quiz", "ron", |size| text(quiz(size)), load),
    ("check a grid", "ron", |size| text(platformer_level(size)), check),
    ("check a quiz", "ron", |size| text(quiz(size)), check),
    ("save a grid", "ron", |size| text(platformer_level(size)), save),
    ("save a quiz", "ron", |size| text(quiz(size)), save),
    ("share", "ron", |size| text(quiz(size)), encode),
    ("import a share code", "txt", |size| text(share::encode(&registry::playable(quiz(size))?)?), import),
    ("import a Tiled map", "tmx", |size| text(tiled_map(size)), import),
    ("import a CSV sheet", "csv", |size| text(sheet(size, |cells| cells.join(",") + "\n")), import),
    ("import a workbook", "xlsx", workbook, import),
    (
        "import a word list",
        "txt",
        |size| text((0..size).map(|n| format!("word {n:05}\n")).collect::<String>()),
        import,
    ),
    ("read a pack", "fairpack", pack, |file| timed(|| Ok(packs::read_file(&Disk::default(), file)?))),
    ("write a pack", "fairpack", pack, |file| {
        let (pack, _) = packs::read_file(&Disk::default(), file)?;
        timed(|| Ok(pack.to_bytes()?))
    }),
    ("read a replay", "replay", replay, |file| timed(|| Ok(files::read_replay(&Disk::default(), file)?))),
    ("undo every stroke", "ron", |size| text(platformer_level(size)), undo),
];

pub fn run(only: &str) -> Result<()> {
    println!(
        "\nFiles, at a usual size and at ten times that. Processor time, and peak memory with reading the file"
    );
    println!("{:22} {:>9} {:>9} {:>6} {:>9} {:>9} {:>6}", "job", "ms", "ms", "ratio", "KiB", "KiB", "ratio");
    for (name, extension, contents, _) in CASES.iter().filter(|case| case.0.starts_with(only)) {
        let folder = tempfile::tempdir()?;
        let [tiny, usual, large] =
            ["tiny", "usual", "large"].map(|stem| folder.path().join(stem).with_extension(extension));
        for (file, size) in [(&tiny, TINY), (&usual, USUAL), (&large, 10 * USUAL)] {
            fs::write(file, contents(size)?)?;
        }
        let mut best = [[f64::MAX; 2]; 2];
        for (size, file) in [&usual, &large].into_iter().enumerate().cycle().take(2 * REPEATS) {
            let output = Command::new(env::current_exe()?)
                .env(CHILD_VARIABLE, name)
                .args([&tiny, file])
                .output()?
                .stdout;
            best[0][size] = best[0][size].min(parse_metric(&output, "ms")?);
            best[1][size] = best[1][size].min(parse_metric(&output, "kib")?);
        }
        let [[ms, more_ms], [kib, more_kib]] = best;
        println!(
            "{name:22} {ms:>9.2} {more_ms:>9.2} {:>6.1} {kib:>9} {more_kib:>9} {:>6.1}",
            more_ms / ms,
            more_kib / kib
        );
    }
    Ok(())
}

/// The child's part. Its arguments are a tiny file and the one to measure.
pub fn run_child(name: &str) -> Result<()> {
    let files: Vec<String> = env::args().skip(1).collect();
    let (Some((.., work)), [tiny, file]) = (CASES.iter().find(|case| case.0 == name), &files[..]) else {
        return Err("no such job".into());
    };
    work(tiny.as_ref())?;
    let before = kibibytes("VmRSS:")?;
    work(file.as_ref())?;
    let peak = kibibytes("VmHWM:")? - before;
    println!("kib={peak} ms={}", 1e3 * median_seconds(|| work(file.as_ref()).unwrap_or(Duration::MAX)));
    Ok(())
}

fn timed<T>(case: impl FnOnce() -> Result<T>) -> Result<Duration> {
    let start = processor_time()?;
    black_box(case()?);
    Ok(processor_time()? - start)
}

/// This thread's time on a processor, which neither other programs nor a slow disk add to.
fn processor_time() -> Result<Duration> {
    // The kernel brings the figure up to date when a thread gives way.
    thread::yield_now();
    let figures = fs::read_to_string("/proc/thread-self/schedstat")?;
    Ok(Duration::from_nanos(figures.split(' ').next().unwrap_or_default().parse()?))
}

/// A quiz of 400 questions for each 100 of the size.
fn pack(size: usize) -> Result<Vec<u8>> {
    let levels = vec![PackedLevel::new(&quiz(400))?; size.div_ceil(100)];
    Ok(Pack { levels, ..Pack::default() }.to_bytes()?)
}

fn load(file: &Path) -> Result<Duration> {
    timed(|| Ok(levels::read(&Disk::default(), file)?))
}

fn import(file: &Path) -> Result<Duration> {
    timed(|| Ok(fairground_import::file(&ImportFiles(&Disk::default()), file)?))
}

/// With the reading, as the command does it.
fn check(file: &Path) -> Result<Duration> {
    timed(|| Ok(fairground_rules::registry::problems(&levels::read(&Disk::default(), file)?)))
}

fn save(file: &Path) -> Result<Duration> {
    let level = levels::read(&Disk::default(), file)?;
    timed(|| Ok(files::write_text(&Disk::default(), file, &level.to_string())?))
}

fn encode(file: &Path) -> Result<Duration> {
    let level = registry::playable(levels::read(&Disk::default(), file)?)?;
    timed(|| Ok(share::encode(&level)?))
}

/// Twenty strokes in each row.
fn undo(file: &Path) -> Result<Duration> {
    let mut draft = registry::draft(levels::read(&Disk::default(), file)?)?;
    for start in draft.grid_area().cells().step_by(COLUMNS / 20) {
        draft.paint((0..5).map(|step| start + IVec2::X * step), '=');
        draft.finish().map_err(|problem| problem.to_string())?;
    }
    timed(|| {
        while draft.can_undo() {
            draft.undo();
        }
        Ok(())
    })
}

fn text(contents: impl ToString) -> Result<Vec<u8>> {
    Ok(contents.to_string().into_bytes())
}

/// Storeys of a platformer, with a moving platform for every tenth of its size.
fn platformer_level(size: usize) -> Level {
    let storey = ["..........", "...c......", "..........", "......e...", "########.#"];
    let mut grid: Vec<String> = storey
        .iter()
        .cycle()
        .take((size / 20).max(storey.len()))
        .map(|row| row.repeat(COLUMNS / 10))
        .collect();
    grid[3].replace_range(..2, "SG");
    let platform = |index: usize| Piece {
        kind: "platform".to_owned(),
        at: Vec2::new((index % 10) as f32 * 1_000.0, (index / 10) as f32 * 240.0 + 48.0),
        points: vec![Vec2::X * 200.0],
        ..Piece::default()
    };
    Level {
        game: "platformer".to_owned(),
        grid,
        pieces: (0..size / 10).map(platform).collect(),
        ..Level::default()
    }
}

/// Its numbers are padded, so that ten times the questions are ten times the text.
fn quiz(size: usize) -> Level {
    let question = |number: usize| Question {
        text: format!("What is {number:05} times {number:05}?"),
        answers: (0..4).map(|slip| format!("{:010}", number * number + slip)).collect(),
        ..Question::default()
    };
    Level { game: "quiz".to_owned(), questions: (0..size).map(question).collect(), ..Level::default() }
}

fn sheet(size: usize, row: fn(Vec<&str>) -> String) -> String {
    let line =
        |it: &Question| row(std::iter::once(&it.text).chain(&it.answers).map(String::as_str).collect());
    row(vec!["question", "answer", "wrong", "wrong", "wrong"])
        + &quiz(size).questions.iter().map(line).collect::<String>()
}

fn workbook(size: usize) -> Result<Vec<u8>> {
    Ok(xlsx::zipped(&xlsx::parts(&[(r#"name="Quiz""#, sheet(size, |cells| xlsx::row(cells)))], &[], ""))?)
}

fn tiled_map(size: usize) -> String {
    let level = platformer_level(size);
    let size = format!(r#"width="{COLUMNS}" height="{}""#, level.grid.len());
    let layers = [("Ground", '#'), ("Coins", 'c'), ("Enemies", 'e')].map(|(name, symbol)| {
        let cells: Vec<&str> = level.cells().map(|cell| if cell.2 == symbol { "1" } else { "0" }).collect();
        format!(r#"<layer name="{name}" {size}><data encoding="csv">{}</data></layer>"#, cells.join(","))
    });
    let head = format!(r#"<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">"#);
    format!(r#"{head}<tileset firstgid="1"/>{}</map>"#, layers.concat())
}

/// The input changes ten times a second, and the rabbit, who stands still, comes to no harm.
fn replay(seconds: usize) -> Result<Vec<u8>> {
    let level = Level::parse(r#####"(format: 1, game: "platformer", name: "", grid: ["S..G", "####"])"#####)?;
    let mut session = Session::start(&registry::playable(level)?, 1);
    (0..60 * seconds)
        .for_each(|tick| session.tick(Input::IDLE.pointing_at(Vec2::X * (tick / 6 % 999) as f32)));
    text(session.replay())
}
