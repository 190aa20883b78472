//! The desktop and the in-memory platform keep the same promises.
#![allow(clippy::unwrap_used, reason = "a failure in a helper fails the test")]

use std::{io::ErrorKind, time::Duration};

use fairground_platform::{
    Asset, AssetLoader, Decoder, Job, JobContext, Panicked, Platform, Worker,
    desktop::{self, Disk},
    memory::Memory,
};
use serde::{Deserialize, Serialize};

fn on_each_platform(test: impl Fn(&Platform)) {
    let home = tempfile::tempdir().unwrap();
    test(&desktop::platform(Disk { home: home.path().join("home") }));
    test(&Memory::default().platform());
}

#[derive(Serialize, Deserialize)]
enum Request {
    Add(u32),
    Panic,
    SleepForADay,
    Save,
}

#[derive(Default)]
struct Sum(u32);

impl Job for Sum {
    const NAME: &'static str = "sum";
    type Request = Request;
    type Reply = u32;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<u32>) {
        let count = requests.len();
        for (index, request) in requests.into_iter().enumerate() {
            match request {
                Request::Add(number) => self.0 += number,
                Request::Panic => panic!("as it was asked to"),
                Request::SleepForADay if index + 1 == count => context.sleep(Duration::from_secs(86_400)),
                Request::SleepForADay => {}
                Request::Save => context.files().create_folder(context.files().home()).unwrap(),
            }
        }
        context.reply(self.0);
    }
}

#[test]
fn a_job_keeps_its_state_and_a_worker_is_current_only_once_its_newest_request_is_answered() {
    on_each_platform(|platform| {
        let mut worker: Worker<Sum> = Worker::start(platform, Request::Add(2));
        platform.wait_until_idle();
        worker.send(Request::Add(3));
        assert_eq!((worker.poll(), worker.is_current()), (Some(Ok(2)), false));
        platform.wait_until_idle();
        assert_eq!((worker.poll(), worker.is_current()), (Some(Ok(5)), true));
    });
}

#[test]
fn a_newer_request_or_a_drop_ends_long_work() {
    on_each_platform(|platform| {
        let mut worker: Worker<Sum> = Worker::start(platform, Request::SleepForADay);
        drop(Worker::<Sum>::start(platform, Request::SleepForADay));
        worker.send(Request::Add(1));
        platform.wait_until_idle();
        assert_eq!(worker.poll_latest(), Some(Ok(1)));
    });
}

#[test]
fn a_panic_is_reported_and_the_next_request_is_answered() {
    on_each_platform(|platform| {
        let mut worker: Worker<Sum> = Worker::start(platform, Request::Panic);
        let mut task = platform.storage.run(|_| panic!("as it was asked to"));
        platform.wait_until_idle();
        worker.send(Request::Add(4));
        platform.wait_until_idle();
        assert_eq!([worker.poll(), worker.poll()], [Some(Err(Panicked)), Some(Ok(4))]);
        assert!(task.poll().is_some_and(|result: std::io::Result<()>| result.is_err()));
    });
}

#[test]
fn a_request_is_carried_out_though_its_worker_is_dropped() {
    on_each_platform(|platform| {
        drop(Worker::<Sum>::start(platform, Request::Save));
        platform.wait_until_idle();
        let mut exists = platform.storage.run(|files| files.exists(files.home()));
        platform.wait_until_idle();
        assert!(exists.poll().unwrap().unwrap());
    });
}

#[test]
fn storage_tasks_run_in_order_and_files_behave_alike() {
    on_each_platform(|platform| {
        let (folder, home) = (platform.storage.home().join("a/b"), platform.storage.home().to_owned());
        let (one, two) = (folder.join("one"), folder.join("two"));
        let (early_folder, early_file) = (folder.clone(), one.clone());
        let mut first = platform.storage.run(move |files| {
            assert_eq!(files.write(&early_file, b"lost").unwrap_err().kind(), ErrorKind::NotFound);
            files.create_folder(&early_folder).and_then(|()| files.write(&early_file, b"first")).unwrap();
        });
        let mut second = platform.storage.run(move |files| {
            assert_eq!(files.read(&one, 3).unwrap(), b"fir");
            files.copy(&one, &two).unwrap();
            files.write(&one, b"second").unwrap();
            files.rename(&one, &two).unwrap();
            assert_eq!(
                (files.list(&folder).unwrap(), files.metadata(&two).unwrap().size),
                (vec![two.clone()], 6)
            );
            assert!(files.write(&folder, b"").is_err() && files.create_folder(&two).is_err());
            assert!(files.remove(&one).is_err() && files.is_file(&two) && !files.is_file(&folder));
            assert_ne!(files.unique_name(), files.unique_name());
            files.remove_folder(&home).unwrap();
            assert!(!files.exists(&two));
        });
        platform.wait_until_idle();
        assert!(first.poll().unwrap().is_ok() && second.poll().unwrap().is_ok());
        assert!(second.poll().is_none());
    });
}

#[test]
fn in_memory_an_asset_arrives_only_when_it_is_waited_for() {
    static ASSET: Asset = Asset { path: "a", embedded: Some(b"art") };
    let platform = Memory::default().platform();
    let mut bytes = platform.assets.load(&ASSET);
    assert!(bytes.poll().is_none());
    platform.wait_until_idle();
    assert_eq!(*bytes.poll().unwrap().unwrap(), *b"art");
}

/// Gives a file's length times a number.
struct Length;

impl Decoder for Length {
    const NAME: &'static str = "length";
    type Options = usize;
    type Output = usize;

    fn decode(bytes: &[u8], factor: usize) -> Option<usize> {
        assert_ne!(bytes, b"panic");
        (bytes != b"damaged").then_some(bytes.len() * factor)
    }
}

fn load_all(loader: &mut AssetLoader<usize, Length>, platform: &Platform) -> Vec<(usize, Option<usize>)> {
    let mut loaded = Vec::new();
    while !loader.is_idle() {
        platform.wait_until_idle();
        loaded.extend(loader.poll().map(|(key, result)| (key, result.ok())));
    }
    loaded.sort();
    loaded
}

#[test]
fn a_loader_answers_each_key_once_even_if_its_asset_is_missing_or_damaged_or_its_decoder_panics() {
    static ASSETS: [Asset; 5] = [
        Asset { path: "a", embedded: Some(b"art") },
        Asset { path: "b", embedded: None },
        Asset { path: "c", embedded: Some(b"damaged") },
        Asset { path: "d", embedded: Some(b"sound") },
        Asset { path: "e", embedded: Some(b"panic") },
    ];
    on_each_platform(|platform| {
        let mut loader = AssetLoader::new(platform, 2);
        let started = [0, 1, 2, 3, 0].map(|key| loader.request(key, &ASSETS[key], 10));
        assert_eq!(started, [true, true, true, true, false]);
        assert_eq!(load_all(&mut loader, platform), [(0, Some(30)), (1, None), (2, None), (3, Some(50))]);
        for (key, length) in [(4, None), (0, Some(3))] {
            loader.request(key, &ASSETS[key], 1);
            assert_eq!(load_all(&mut loader, platform), [(key, length)]);
        }
    });
}

#[derive(Default)]
struct EndlessSearch;

impl Job for EndlessSearch {
    const NAME: &'static str = "endless-search";
    const IS_SEARCH: bool = true;
    type Request = ();
    type Reply = ();

    fn run(&mut self, _: Vec<()>, context: &JobContext<()>) {
        context.sleep(Duration::from_secs(60));
        context.reply(());
    }
}

#[test]
fn the_desktop_does_not_wait_for_a_search() {
    let platform = desktop::platform(Disk::default());
    let mut search: Worker<EndlessSearch> = Worker::start(&platform, ());
    platform.wait_until_idle();
    assert_eq!(search.poll(), None);
}
