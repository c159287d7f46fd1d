//! Loads the embedded fonts, pictures and sounds, so that no game needs an assets folder. They
//! are loaded for as long as anything is on screen.

use crate::kit::theme::Face;
use std::path::{Path, PathBuf};

use ab_glyph::{FontArc, InvalidFont};
use bevy::asset::io::Reader;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use teahouse_assets::File;

use super::drawn::BoardImage;
use super::with_mipmaps;
use crate::kit::page::Shown;
use crate::kit::text::add_text;
use crate::kit::wake::Wake;

pub(super) fn plugin(app: &mut App) {
    let loading = LoadingState::new(Loading::Busy)
        .continue_to_state(Loading::Ready)
        .on_failure_continue_to_state(Loading::Failed);
    app.init_asset::<Typeface>()
        .register_asset_loader(TypefaceLoader)
        .init_resource::<Embedded>()
        .init_state::<Loading>()
        .add_loading_state(loading)
        .add_systems(PreUpdate, load_while_wanted)
        .add_systems(Update, (|wake: Res<Wake>| wake.soon()).run_if(in_state(Loading::Busy)))
        // In the frame in which a picture arrives, so that it is sent to the graphics card once.
        .add_systems(Update, add_mipmaps.run_if(in_state(Loading::Busy)))
        .add_systems(OnEnter(Loading::Failed), || error!("Teahouse's assets failed to load"));
    add_art::<Fonts>(app);
    add_art::<KitArt>(app);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Loading {
    #[default]
    Idle,
    Busy,
    Ready,
    Failed,
}

/// It runs just before the states change, so no board outlives its art.
fn load_while_wanted(
    (shown, bare_boards): (Shown, Query<(), With<BoardImage>>),
    state: Res<State<Loading>>,
    mut next: ResMut<NextState<Loading>>,
    wake: Res<Wake>,
) {
    let is_wanted = shown.any() || !bare_boards.is_empty();
    match state.get() {
        Loading::Idle if is_wanted => next.set(Loading::Busy),
        Loading::Ready if !is_wanted => next.set(Loading::Idle),
        _ => return,
    }
    wake.soon();
}

/// The asset path of one of our files.
pub(crate) fn embedded(file: &str) -> String {
    format!("embedded://teahouse/{file}")
}

/// The asset path of the picture on a game's card.
pub(crate) fn card_picture(game: &str) -> String {
    embedded(&format!("pictures/{game}/card.png"))
}

/// Makes one part's text, pictures and sounds known.
pub(crate) fn add_files(app: &mut App, files: &'static [File]) {
    add_text(files);
    files.iter().for_each(|file| add_file(app, file.path, file.bytes));
}

pub(crate) fn add_file(app: &mut App, path: &str, bytes: &'static [u8]) {
    if let Some(registry) = app.world().get_resource::<EmbeddedAssetRegistry>() {
        registry.insert_asset(PathBuf::new(), &Path::new("teahouse").join(path), bytes);
    }
    app.world_mut().get_resource_or_init::<Embedded>().0.push(path.to_owned());
}

/// Loads `A` before any game is drawn.
pub(crate) fn add_art<A: AssetCollection>(app: &mut App) {
    app.configure_loading_state(LoadingStateConfig::new(Loading::Busy).load_collection::<A>())
        .add_systems(OnEnter(Loading::Idle), |mut commands: Commands| {
            commands.remove_resource::<A>()
        });
}

/// A run condition: pictures and fonts are there to build a board with.
pub(super) fn art_is_ready(state: Option<Res<State<Loading>>>) -> bool {
    state.is_some_and(|state| *state.get() == Loading::Ready)
}

#[derive(Resource, Default)]
struct Embedded(Vec<String>);

impl Embedded {
    fn ending(&self, extension: &str) -> impl Iterator<Item = String> {
        self.0.iter().filter(move |path| path.ends_with(extension)).map(|path| embedded(path))
    }
}

#[derive(AssetCollection, Resource)]
pub(crate) struct KitArt {
    #[asset(path = "embedded://teahouse/pictures/kit/icons.png")]
    pub icons: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/kit/ridges.png")]
    pub ridges: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/kit/seal.png")]
    pub seal: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/kit/frame.png")]
    pub frame: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/kit/ring.png")]
    pub ring: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/kit/disc.png")]
    pub disc: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/kit/line.png")]
    pub line: Handle<Image>,
}

/// A font for the boards' labels.
#[derive(Asset, TypePath)]
pub(super) struct Typeface(pub FontArc);

#[derive(TypePath)]
struct TypefaceLoader;

impl AssetLoader for TypefaceLoader {
    type Asset = Typeface;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        file: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> Result<Typeface> {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).await?;
        FontArc::try_from_vec(bytes).map(Typeface).map_err(|error: InvalidFont| error.into())
    }
}

/// In the order of [`Face`].
#[derive(Resource)]
pub(super) struct Fonts([Handle<Typeface>; 3]);

impl Fonts {
    pub(super) fn get<'a>(&self, face: Face, all: &'a Assets<Typeface>) -> Option<&'a FontArc> {
        all.get(&self.0[face as usize]).map(|typeface| &typeface.0)
    }
}

// By hand, because the derive loads by extension, and a host's own font loader has those.
impl AssetCollection for Fonts {
    fn create(world: &mut World) -> Self {
        Self(Face::ALL.map(|face| world.load_asset(embedded(face.file()))))
    }

    fn load(world: &mut World) -> Vec<UntypedHandle> {
        Self::create(world).0.map(Handle::untyped).into()
    }
}

/// Keeps loaded the files that are asked for by name, such as sounds.
#[derive(Resource)]
pub(crate) struct ByName<A: NamedAsset>(Vec<Handle<A>>);

pub(crate) trait NamedAsset: Asset {
    /// How the paths of these files end.
    const ENDING: &str;
}

impl NamedAsset for Image {
    const ENDING: &str = "/card.png";
}

#[cfg(feature = "audio")]
impl NamedAsset for AudioSource {
    const ENDING: &str = ".wav";
}

impl<A: NamedAsset> AssetCollection for ByName<A> {
    fn create(world: &mut World) -> Self {
        Self(
            world.resource::<Embedded>().ending(A::ENDING).map(|it| world.load_asset(it)).collect(),
        )
    }

    fn load(world: &mut World) -> Vec<UntypedHandle> {
        Self::create(world).0.into_iter().map(Handle::untyped).collect()
    }
}

fn add_mipmaps(files: Res<Embedded>, assets: Res<AssetServer>, mut images: ResMut<Assets<Image>>) {
    for path in files.ending(".png") {
        if let Some(mut image) = assets.get_handle(&path).and_then(|handle| images.get_mut(&handle))
            && image.texture_descriptor.mip_level_count == 1
            && let Ok(pixels) = image.clone().try_into_dynamic()
        {
            *image = with_mipmaps(&pixels);
            // Icons are drawn near their own size, where a mipmap would only blur them.
            if path.ends_with("icons.png") {
                image.sampler.get_or_init_descriptor().lod_max_clamp = 0.0;
            }
        }
    }
}
