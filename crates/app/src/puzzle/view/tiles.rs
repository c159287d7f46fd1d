//! Makes the tiles, and gives each its face.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::art::Art;
use super::board::{OfGame, ShownBoard};
use super::hint::Marker;
use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, Label, PartOf, color, nine_slice, place, plate, sized};
use crate::kit::theme::{Face, Theme, ink_for};
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::PlayerInput;
use crate::puzzle::layout::Grid;
use crate::puzzle::picture::{PictureLoader, TileNumbers, TilePicture};
use crate::puzzle::settings::Settings;

/// A tile's number. The gap's tile, 0, exists only in a picture, and shows when that is whole.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Tile(pub u16);

/// A tile's way to its cell.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Glide {
    pub from: Vec2,
    pub to: Vec2,
    /// When it set off, in seconds.
    pub since: f32,
}

impl Glide {
    pub(super) fn resting(at: Vec2) -> Self {
        Self { from: at, to: at, since: f32::MIN }
    }
}

/// A wooden tile, which turns celadon and shows a dot when it is at home.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Wooden {
    label: Entity,
    dot: Entity,
}

/// The picture in one piece, which covers the tiles once they are in order.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Whole;

/// The parent of a board's tray and tiles.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Tray;

/// How a board's tiles were made. When this would differ, they are made again.
#[derive(Component, Reflect, Clone, PartialEq)]
#[reflect(opaque, Component)]
pub(super) struct TileLayout {
    pub grid: Grid,
    style: Style,
    /// Below 1 on a rival's small board.
    scale: f32,
}

#[derive(Clone, PartialEq)]
enum Style {
    Wood,
    Fringe,
    Grids,
    Plain(Color32),
    /// `part` is in the image's pixels.
    Picture {
        image: Handle<Image>,
        part: Rect,
        numbers: bool,
    },
}

/// Makes a board's tiles when it has none, or when their look is another.
pub(super) fn spawn_tiles(
    mut commands: Commands,
    boards: Query<(Entity, &ShownBoard, &Transform, Option<&OfGame>, Option<&TileLayout>)>,
    games: Query<(Option<&TilePicture>, Option<&TileNumbers>), Without<MainGame>>,
    (trays, sessions): (Query<(Entity, &ChildOf), With<Tray>>, Query<&Session<Puzzle>>),
    (settings, loader, themes): (Res<Settings>, Res<PictureLoader>, Themes),
    (art, kit, images): (Res<Art>, Res<KitArt>, Res<Assets<Image>>),
) {
    for (board, ShownBoard(shown), transform, game, old) in &boards {
        let theme = themes.of(game.map_or(board, |game| game.0));
        let (picture, numbers) = match game.map(|game| games.get(game.0)) {
            Some(Ok((picture, numbers))) => {
                (picture.map(|it| &it.0), numbers.is_none_or(|it| it.0))
            }
            Some(Err(_)) => (loader.image.as_ref(), settings.numbers_on_picture),
            None => (None, true),
        };
        let grid = Grid::new(shown.size());
        let session = game.and_then(|game| sessions.get(game.0).ok()).filter(|_| !loader.is_hosts);
        let framing = session.map(|it| it.start().framing).unwrap_or_default();
        let style = match picture.and_then(|it| Some((it.clone(), images.get(it)?.size_f32()))) {
            Some((image, whole)) => {
                Style::Picture { image, part: framing.part(whole, grid.cells()), numbers }
            }
            None if let Some(colour) = theme.board.tiles => Style::Plain(colour),
            // A lesson speaks of the tiles that are home, which only wood shows.
            None if session.is_some_and(|it| it.start().lesson.is_some()) => Style::Wood,
            None if settings.grids && game.is_some() => Style::Grids,
            None if settings.fringe && game.is_some() => Style::Fringe,
            None => Style::Wood,
        };
        let scale = (transform.scale.x * 8.0).ceil() / 8.0;
        let layout = TileLayout { grid, style: style.clone(), scale };
        if old == Some(&layout) {
            continue;
        }
        for (tray, _) in trays.iter().filter(|(_, parent)| parent.parent() == board) {
            commands.entity(tray).despawn();
        }
        let tray = commands.spawn((Tray, place("Tray", Vec2::ZERO, 0.0), ChildOf(board))).id();
        let (extent, mut parent) = (layout.grid.extent(), commands.entity(tray));
        match theme.board.frame {
            Some(colour) => parent
                .with_child(plate(&kit, extent, colour, Vec3::ZERO))
                .with_child(plate(&kit, extent - 1.4 * Grid::RIM, theme.dark.well, Vec3::Z * 0.5)),
            None => parent.with_child(nine_slice(
                "Frame",
                &art.tray,
                48.0,
                extent,
                Color::WHITE,
                Vec3::ZERO,
            )),
        };
        if let Style::Picture { image, part, .. } = &style {
            let whole = Sprite {
                rect: Some(*part),
                color: Color::WHITE.with_alpha(0.0),
                ..sized(image, grid.cells() * grid.pitch)
            };
            parent.with_child((Whole, whole, place("Whole", Vec2::ZERO, 3.0)));
        }
        for (cell, &number) in shown.tiles().iter().enumerate() {
            if number > 0 || matches!(style, Style::Picture { .. }) {
                let at = layout.grid.centre(cell);
                let tile =
                    (Tile(number), Glide::resting(at), place("Tile", at, 1.0), ChildOf(tray));
                add_face(commands.spawn(tile), number, &layout, (&art, &kit), theme);
            }
        }
        commands.entity(board).insert(layout);
    }
}

fn add_face(
    mut tile: EntityCommands,
    number: u16,
    TileLayout { grid, style, scale }: &TileLayout,
    (art, kit): (&Art, &KitArt),
    theme: &Theme,
) {
    let (pitch, me) = (grid.pitch, tile.id());
    let home = grid.coordinates((usize::from(number) + grid.size.cells() - 1) % grid.size.cells());
    let wood = Vec2::splat(pitch * 140.0 / 146.0);
    let size = pitch * if pitch < 80.0 { 0.44 } else { 0.385 };
    let numeral = |colour| {
        let label = Label {
            max_width: pitch * 0.84,
            scale: *scale,
            ..Label::new(number, Face::Bold, size, colour)
        };
        (label, place("Number", Vec2::Y * pitch * 0.025, 0.2), ChildOf(me))
    };
    match style {
        Style::Wood => {
            let label = tile.commands().spawn(numeral(theme.board.on_wood)).id();
            let dot = Sprite {
                color: color(theme.paper.accent),
                ..sized(&kit.disc, Vec2::splat(pitch * 0.05))
            };
            let dot = tile
                .commands()
                .spawn((dot, place("Dot", Vec2::Y * pitch * -0.3, 0.1), ChildOf(me)))
                .id();
            tile.insert((sized(&art.tile, wood), Wooden { label, dot }));
        }
        Style::Fringe | Style::Grids => {
            let hue = if *style == Style::Fringe {
                330.0 * home.min_element() / grid.cells().min_element()
            } else {
                // Halves each way, or blocks of five on the largest boards. No neighbours are alike.
                let block = (home / (grid.cells() / 2.0).ceil().min(Vec2::splat(5.0))).floor();
                75.0 * block.x + 165.0 * block.y
            };
            tile.insert(Sprite {
                color: Color::oklch(0.83, 0.1, (25.0 + hue) % 360.0),
                ..sized(&art.plain, wood)
            });
            tile.commands().spawn(numeral(theme.paper.text));
        }
        Style::Plain(colour) => {
            tile.insert(Sprite { color: color(*colour), ..sized(&art.plain, wood) });
            tile.commands().spawn(numeral(ink_for(*colour)));
        }
        Style::Picture { image, part, numbers } => {
            let side = part.width() / grid.cells().x;
            let corner = part.min + home * side;
            let rect = Some(Rect::from_corners(corner, corner + side));
            tile.insert(Sprite { rect, ..sized(image, Vec2::splat(pitch - 1.0)) });
            tile.with_child((
                sized(&art.glaze, Vec2::splat(pitch)),
                place("Glaze", Vec2::ZERO, 0.1),
            ));
            if *numbers && number > 0 {
                let width = (pitch * 0.26).max(pitch.min(26.0) * 0.9);
                let at = Vec2::new(-1.0, 1.0) * (pitch * 0.46 - width / 2.0).max(0.0);
                let disc = Sprite {
                    color: color(theme.dark.well).with_alpha(0.85),
                    ..sized(&kit.disc, Vec2::splat(width))
                };
                let label = Label::new(number, Face::Bold, width * 0.52, theme.dark.text);
                tile.with_child((disc, place("Disc", at, 0.2)));
                tile.with_child((
                    Label { max_width: width * 0.85, ..label },
                    place("Number", at, 0.3),
                ));
            }
        }
    }
}

/// The children of a board's tray, which its tiles are among.
pub(super) fn on_trays(family: &Query<&Children>, board: Entity) -> impl Iterator<Item = Entity> {
    let trays = family.get(board).into_iter().flatten();
    trays.filter_map(|tray| family.get(*tray).ok()).flatten().copied()
}

/// Colours the wooden tiles that are where they belong.
pub(super) fn show_homes(
    boards: Query<
        (Entity, &ShownBoard, Ref<TileLayout>, Option<&OfGame>),
        Or<(Changed<ShownBoard>, Changed<TileLayout>)>,
    >,
    family: Query<&Children>,
    mut tiles: Query<(&Tile, &Wooden, &mut Sprite)>,
    (mut labels, mut dots): (Query<&mut Label>, Query<&mut Visibility>),
    (art, themes): (Res<Art>, Themes),
) {
    for (board, ShownBoard(shown), layout, game) in &boards {
        let theme = themes.of(game.map_or(board, |game| game.0));
        let mut tiles = tiles.iter_many_mut(on_trays(&family, board));
        while let Some((&Tile(number), wooden, mut sprite)) = tiles.fetch_next() {
            let home = shown.tiles()[usize::from(number) - 1] == number;
            let face = if home { &art.home } else { &art.tile };
            if sprite.image != *face {
                sprite.image = face.clone();
            } else if !layout.is_changed() {
                continue;
            }
            if let (Ok(label), Ok(mut dot)) =
                (labels.get_mut(wooden.label), dots.get_mut(wooden.dot))
            {
                label.map_unchanged(|it| &mut it.colour).set_if_neq(if home {
                    theme.board.on_home
                } else {
                    theme.board.on_wood
                });
                dot.set_if_neq(if home { Visibility::Inherited } else { Visibility::Hidden });
            }
        }
    }
}

/// What of a board is out of sight.
#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(Component)]
pub(super) struct Concealed {
    everything: bool,
    last_tile: bool,
}

/// The main game's clock stops for a dialog, so its board cannot be studied then.
pub(super) fn hide_while_paused(
    mut commands: Commands,
    boards: Query<(Entity, Option<&Concealed>), With<ShownBoard>>,
    games: Query<(&Session<Puzzle>, &PlayerInput)>,
    (main, dialogs): (Query<(), (With<MainGame>, With<Live>, Without<Remote>)>, Res<Dialogs>),
    (parents, family, roots): (Query<&ChildOf>, Query<&Children>, Query<&PartOf>),
    (remade, markers): (Query<(), Changed<TileLayout>>, Query<(), Added<Marker>>),
    mut parts: Query<(Option<&Tile>, &mut Visibility), Or<(With<Tile>, With<Marker>)>>,
) {
    for (board, before) in &boards {
        let Ok(&PartOf(game)) = roots.get(parents.root_ancestor(board)) else { continue };
        let Ok((session, input)) = games.get(game) else { continue };
        let paused =
            dialogs.top() == Some(Dialog::PAUSE) || dialogs.hide_board() && session.is_timing();
        let now = Concealed {
            everything: paused && main.contains(game) || input.is_hidden,
            last_tile: !session.board.is_solved(),
        };
        // A large board has too many tiles to visit in every frame.
        if before == Some(&now) && !remade.contains(board) && markers.is_empty() {
            continue;
        }
        commands.entity(board).insert(now);
        let mut parts = parts.iter_many_mut(family.iter_descendants(board));
        while let Some((tile, mut visibility)) = parts.fetch_next() {
            let hidden = now.everything || now.last_tile && tile.is_some_and(|it| it.0 == 0);
            visibility.set_if_neq(if hidden { Visibility::Hidden } else { Visibility::Inherited });
        }
    }
}
