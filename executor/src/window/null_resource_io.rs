//! Stops the engine from scanning, watching and writing to the current folder. All that the game needs
//! is inside the program.

use std::{ffi::OsStr, future::ready, io::ErrorKind, path::Path, sync::Arc};

use fyrox::{
    asset::{
        io::{ResourceIo, ResourceIoFuture},
        registry::ResourceRegistry,
    },
    core::io::FileError,
    engine::executor::Executor,
};

pub(super) fn install(executor: &mut Executor) {
    executor.set_resource_hot_reloading_enabled(false);
    let mut resources = executor.resource_manager.state();
    resources.resource_io = Arc::new(NullResourceIo);
    // The registry holds its own way to the disk.
    *resources.resource_registry.lock() = ResourceRegistry::new(Arc::new(NullResourceIo));
}

/// An empty disk that forgets what it is given. It must say that it can write, or the engine waits
/// for ever for its registry.
struct NullResourceIo;

type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;

impl ResourceIo for NullResourceIo {
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        Box::pin(ready(Err(FileError::Io(ErrorKind::NotFound.into()))))
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn exists<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(false))
    }

    fn exists_sync(&self, _: &Path) -> bool {
        false
    }

    fn is_file<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(false))
    }

    fn is_dir<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(false))
    }
}
