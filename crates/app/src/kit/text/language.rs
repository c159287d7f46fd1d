//! The languages, and their translations.

use std::sync::OnceLock;

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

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

    pub(crate) fn say(self, phrase: &Phrase) -> String {
        let (key, arguments) = match phrase {
            Phrase::Key(key, arguments) => (key, arguments),
            Phrase::Text(text) => return text.clone(),
            Phrase::Count(count) => return super::format::grouped(*count),
        };
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            error_once!("no translation of {key}");
            return (*key).to_owned();
        };
        let value = |argument: &Phrase| match argument {
            Phrase::Count(count) => FluentValue::from(count),
            other => self.say(other).into(),
        };
        let arguments: FluentArgs = arguments.iter().map(|(name, it)| (*name, value(it))).collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let (tag, sources) = match self {
                Self::English => ("en", teahouse_assets::ENGLISH),
                Self::Chinese => ("zh-CN", teahouse_assets::CHINESE),
            };
            let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
            // Isolation marks are for right-to-left text, and our fonts have no glyphs for them.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(count) => Some(super::format::grouped(count.value as u64)),
                _ => None,
            }));
            for source in sources {
                let resource = FluentResource::try_new((*source).to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}
