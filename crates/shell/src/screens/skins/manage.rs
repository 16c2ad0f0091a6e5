//! Renaming and deleting one of the player's pictures.

use std::path::Path;

use crate::screens::Context;
use crate::screens::dialogs::confirm::Confirm;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::skin::BuiltIn;
use crate::store::bundle::has_picture_extension;
use crate::store::{Folder, paths, pictures};
use crate::text::{common, files, look as text};

/// The extension stays, even if the player types it too.
pub fn rename_prompt(folder: Folder, name: String) -> Prompt {
    let is_ours = has_picture_extension(&name) || paths::has_extension(Path::new(&name), "zip");
    let title_length = if is_ours { name.rfind('.').unwrap_or(name.len()) } else { name.len() };
    let old_title = name[..title_length].to_owned();
    Prompt::for_text(common::RENAME, text::RENAME_ADVICE, &old_title, move |typed, cx| {
        let extension = &name[title_length..];
        let title = typed.strip_suffix(extension).unwrap_or(&typed);
        if title == &name[..title_length] {
            return Ok(Accepted::Done);
        }
        let new_name = format!("{}{extension}", paths::checked_title(title)?);
        // Under such a name it could not be chosen, or would not be listed.
        if BuiltIn::named(&new_name).is_some() || pictures::is_ignored(&new_name) {
            return Err(files::NAME_IN_USE.into());
        }
        Ok(Accepted::Writing(cx.library.rename(folder, name.clone(), new_name, &cx.settings, &cx.skins)))
    })
}

pub fn delete_dialog(folder: Folder, name: String, cx: &Context) -> Confirm {
    let is_folder = cx.store.disk.is_folder(&cx.store.folder(folder).join(&name));
    let question = if is_folder { text::DELETE_FOLDER_QUESTION } else { text::DELETE_QUESTION };
    Confirm::deletion(common::DELETE, question.of(&name), move |cx| {
        cx.library.delete(folder, name.clone(), &cx.skins)
    })
}
