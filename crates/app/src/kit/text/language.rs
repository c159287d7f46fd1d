//! The languages, and their translations.

use std::sync::{LazyLock, RwLock};

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use teahouse_assets::File;

use super::Phrase;

/// A language that the games speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    /// Each language with the key of its name, which is written in that language.
    pub(crate) const NAMED: [(Self, &str); 2] =
        [(Self::English, "kit-english"), (Self::Chinese, "kit-chinese")];

    pub(crate) fn of_system() -> Self {
        let chinese = sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh"));
        if chinese { Self::Chinese } else { Self::English }
    }

    pub(crate) fn add_text(self, fluent: &str) {
        let resource =
            FluentResource::try_new(fluent.to_owned()).unwrap_or_else(|(rest, faults)| {
                for fault in faults {
                    let line =
                        fluent.bytes().take(fault.pos.start).filter(|it| *it == b'\n').count() + 1;
                    error!("Line {line} of a game's text in {self:?} is left out: {fault}");
                }
                rest
            });
        let mut bundle = BUNDLES[self as usize].write().expect("adding text does not panic");
        // A second app in the same program finds its text there already.
        let _ = bundle.add_resource(resource);
    }

    pub(crate) fn say(self, phrase: &Phrase) -> String {
        let (key, arguments) = match phrase {
            Phrase::Key("", _) => return String::new(),
            Phrase::Key(key, arguments) => (key, arguments),
            Phrase::Text(text) => return text.clone(),
            Phrase::Count(count) => return super::format::grouped(*count),
        };
        let value = |argument: &Phrase| match argument {
            Phrase::Count(count) => FluentValue::from(*count),
            other => self.say(other).into(),
        };
        let arguments: FluentArgs = arguments.iter().map(|(name, it)| (*name, value(it))).collect();
        let bundle = BUNDLES[self as usize].read().expect("adding text does not panic");
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            error_once!("no translation of {key}");
            return (*key).to_owned();
        };
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

/// In the order of [`Language`].
const TAGS: [&str; 2] = ["en", "zh"];

/// Static and not a resource, because jobs put their errors into words on other threads.
static BUNDLES: LazyLock<[RwLock<FluentBundle<FluentResource>>; 2]> = LazyLock::new(|| {
    TAGS.map(|tag| {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Isolation marks are for right-to-left text, and our fonts have no glyphs for them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(super::format::grouped(count.value as u64)),
            _ => None,
        }));
        RwLock::new(bundle)
    })
});

/// Adds the translations among `files`.
pub(crate) fn add_text(files: &[File]) {
    for (tag, (language, _)) in TAGS.iter().zip(Language::NAMED) {
        for file in files.iter().filter(|file| file.path.starts_with(&format!("text/{tag}/"))) {
            language.add_text(&String::from_utf8_lossy(file.bytes));
        }
    }
}
