//! What must hold on every screen, in each language and shape.

mod support;

use macroquad::math::{Rect, Vec2, vec2};
use support::starts::{given, seeded};
use support::{PHONE, Player};
use twenty48_app::view::Control;
use twenty48_app::{Device, Input, Key, Language, Level, NewGame, Start};
use twenty48_core::{Board, Move, Rules, Size, Tile};
use twenty48_gui::{Label, Tessellator};

const SHAPES: [Vec2; 5] = [
    PHONE.pixels,
    vec2(568.0, 320.0),
    vec2(390.0, 844.0),
    vec2(600.0, 600.0),
    vec2(3840.0, 2160.0),
];

/// The keys that lead from the game to each screen, where a letter is an arrow and `!` is Enter.
const TOUR: [&str; 20] = [
    "",
    "r",
    "rv",
    "r ",
    "re",
    "ree",
    "^s!",
    "^sd!w",
    "^ss!",
    "^ssd!",
    "^sss!",
    "^sss!!",
    "^sss!!!",
    "^sss!!!t",
    "^sss!!ddd!",
    "^ssss!",
    "^ssssss!",
    "^",
    "?",
    "?!",
];

/// A player whose history has something of every kind, in a game that is lost.
fn veteran() -> Player {
    let mut player = Player::new(given(
        "2,2,4,8/16,32,64,128/256,512,1024,2048/4096,8192,65536,131072",
    ));
    player.type_in("azan");
    for seed in 0..7 {
        let rules = Rules {
            target: "1048576".parse().unwrap(),
            ..Rules::for_size("3".parse().unwrap())
        };
        let choice = NewGame {
            rules: Some(rules),
            seed: Some(u64::MAX - seed),
            board: None,
        };
        player
            .type_in(&"awds".repeat(60))
            .app()
            .switch(Start::New(choice))
            .unwrap();
    }
    std::fs::write(player.home.path().join("games/broken.2048"), "?").unwrap();
    std::thread::sleep(std::time::Duration::from_millis(2));
    player
        .type_in("tasdwzzzzwdsa")
        .type_in(&"awds".repeat(60))
        .settle()
        .wait(10_000);
    player
}

fn area(label: &Label) -> Rect {
    let corner = label.center - vec2(label.width / 2.0, label.size * 0.35);
    Rect::new(corner.x, corner.y, label.width, label.size * 0.7)
}

#[track_caller]
fn assert_fits(player: &Player) {
    let viewport = player.window.viewport();
    let outline = || format!("at {}:\n{}", viewport.pixels, player.screens().outline());
    for label in player
        .window
        .scene()
        .labels()
        .filter(|label| !label.text.is_empty())
    {
        let is_across = area(label).x >= 0.0 && area(label).right() <= viewport.units().x;
        assert!(label.is_sound && is_across, "{label:?} {}", outline());
    }
    // All that does not scroll must be in view, large enough to press, and clear of the rest.
    let view = player.screens().view();
    let scrolls = |id| {
        view.blocks
            .iter()
            .flat_map(|block| block.controls())
            .any(|it| it.id() == id)
    };
    let fixed = view
        .controls()
        .filter(|control| control.is_enabled() && !scrolls(control.id()));
    let screen = Rect::new(0.0, 0.0, viewport.pixels.x, viewport.pixels.y);
    let mut taken = Vec::<Rect>::new();
    for control in fixed {
        let area = player.window.area_of(control.id()).unwrap();
        let is_on_screen =
            screen.contains(area.point()) && screen.contains(area.point() + area.size());
        let is_clear = taken
            .iter()
            .all(|other| other.intersect(area).is_none_or(|it| it.w * it.h < 1.0));
        assert!(
            is_on_screen && is_clear && area.h >= 29.0,
            "{control:?} {area:?} {}",
            outline()
        );
        taken.push(area);
    }
}

fn set_language(player: &mut Player, language: Language) {
    player
        .app()
        .change_settings(move |settings| settings.language = Some(language));
    player.tell(Input::Returned).settle();
}

fn tour(player: &mut Player, mut check: impl FnMut(&mut Player)) {
    let mut names = std::collections::BTreeSet::new();
    for keys in TOUR {
        for key in keys.chars() {
            let key = match key {
                '^' => Key::Escape,
                '!' => Key::Enter,
                ' ' => Key::Space,
                letter => Key::Char(letter),
            };
            player.key(key).settle();
        }
        names.insert(player.screens().view().name);
        check(player);
        while player.screens().depth() > 0 {
            player.tell(Input::Back);
        }
        player.settle();
    }
    assert_eq!(names.len(), TOUR.len(), "{names:?}");
}

#[test]
fn every_screen_has_its_glyphs_and_fits() {
    let mut player = veteran();
    for language in Language::all() {
        set_language(&mut player, language);
        for pixels in SHAPES {
            tour(player.resize(pixels), |player| {
                assert_fits(player);
                assert_fits(player.key(Key::End).wait(1000));
                // A message takes room of its own, and covers nothing.
                player.tell(Input::BadLink("size=99".into()));
                assert_fits(player.expect("size=99"));
            });
        }
    }
}

#[test]
fn tab_brings_every_control_into_view() {
    tour(&mut veteran(), |player| {
        // A replay that runs would enable and disable its buttons.
        if ["replay", "line"].contains(&player.screens().view().name) {
            player.key(Key::Space);
        }
        let view = player.screens().view().clone();
        let moves = view
            .board
            .iter()
            .flat_map(|board| {
                board
                    .moves
                    .iter()
                    .chain(board.cells.iter().map(|cell| &cell.1))
            })
            .map(|button| button.id);
        let mut reached = Vec::from_iter(moves);
        for _ in 0..=view.controls().count() + 1 {
            player.key(Key::Tab).wait(400);
            let focused = view
                .controls()
                .map(Control::id)
                .filter(|&id| player.screens().view().is_focused(id));
            reached.extend(
                focused.filter(|&id| player.window.area_of(id).is_some_and(|it| it.h > 20.0)),
            );
        }
        let missed = view
            .controls()
            .find(|it| it.is_enabled() && !reached.contains(&it.id()));
        assert!(missed.is_none(), "{missed:?} on {}", view.name);
    });
}

/// This covers the messages that no screen above shows.
#[test]
fn every_line_of_every_translation_has_its_glyphs() {
    let mut player = Player::new(seeded("4"));
    for language in Language::all() {
        set_language(&mut player, language);
        let source =
            std::fs::read_to_string(format!("../app/locales/{}/game.ftl", language.code()))
                .unwrap();
        let names = Level::all()
            .iter()
            .map(|level| level.name(language))
            .chain([language.name()]);
        for line in source
            .lines()
            .filter(|line| !line.starts_with('#'))
            .chain(names)
        {
            let scene = player.tell(Input::NotCopied(line.into())).window.scene();
            assert!(scene.labels().all(|label| label.is_sound), "{line}");
        }
    }
}

#[test]
fn every_level_and_the_coach_fit_in_each_language() {
    for language in Language::all() {
        let mut player = Player::new(Start::Level(1));
        set_language(&mut player, language);
        for level in Level::all() {
            assert_fits(player.settle());
            assert_fits(
                player
                    .send(level.solution.iter().map(|&mv| Key::Arrow(mv).into()))
                    .settle(),
            );
            player.key(Key::Enter);
        }
        player.app().switch(Start::Daily).unwrap();
        assert_fits(player.type_in("awdst").settle());
        assert_fits(player.type_in(&"awds".repeat(500)).settle());
        assert_fits(player.type_in("nawp").wait(1000));
    }
}

#[test]
fn every_board_fits_with_legible_tiles_and_its_sheet() {
    let mut player = Player::new(seeded("4"));
    let sizes = Size::SIDES
        .flat_map(|rows| Size::SIDES.map(move |columns| Size::new(rows, columns).unwrap()));
    for (size, lowest) in sizes.flat_map(|size| [(size, 0), (size, 23)]) {
        let tiles = (1..=17)
            .cycle()
            .map(|exponent| Tile::from_exponent(lowest + exponent));
        let choice = NewGame {
            board: Some(Board::from_tiles(size, tiles)),
            ..NewGame::default()
        };
        player.app().switch(Start::Once(choice)).unwrap();
        player.key(Key::Arrow(Move::Left));
        for pixels in [PHONE.pixels, vec2(640.0, 360.0), vec2(2160.0, 3840.0)] {
            assert_fits(player.resize(pixels).frame(1000, []).expect("Game over"));
        }
    }
}

#[test]
fn a_growing_score_or_a_short_message_moves_nothing_else() {
    let layout = |board: &str, keys: &str| {
        let mut player = Player::new(given(board));
        assert_fits(player.type_in(keys).wait(1000));
        (
            player.window.board_area(),
            player.area("Undo"),
            player.area("Menu"),
        )
    };
    let small = layout("2048,0,0/256,256,0/128,128,0", "a");
    assert_eq!(
        small,
        layout("2048,0,0/1048576,1048576,0/524288,524288,0", "a")
    );
    assert_eq!(small, layout("2048,0,0/256,256,0/128,128,0", "am"));
}

#[test]
fn hints_leave_the_board_where_it_is() {
    let usual_shapes = [vec2(360.0, 640.0), vec2(390.0, 844.0), vec2(520.0, 720.0)];
    for (device, pixels) in [Device::PHONE, Device::PHONE, Device::WINDOW]
        .into_iter()
        .zip(usual_shapes)
    {
        for start in [seeded("4"), Start::Level(2)] {
            let mut player = Player::on(device, start);
            let place = player.resize(pixels).settle().window.board_area();
            for key in ["t", "s", "t", "a", "t"] {
                player.type_in(key).settle();
                assert_eq!(
                    player.window.board_area(),
                    place,
                    "{pixels}: {:?}",
                    player.texts()
                );
            }
        }
    }
}

#[test]
fn the_narrowest_screen_cuts_no_figure_short() {
    let mut player = Player::new(seeded("4"));
    player.type_in(&"asdw".repeat(200)).settle();
    player.type_in("r").settle().type_in("v").settle();
    let all_moves = player.screens().view().controls().find_map(|it| match it {
        Control::Choice(choice) => Some(Input::Pick(choice.id, choice.options.len() - 1)),
        _ => None,
    });
    let texts = player.tell(all_moves.unwrap()).expect("Move 1:").texts();
    let chances = texts.iter().filter(|text| text.starts_with("Left "));
    let chances = Vec::from_iter(chances);
    assert!(
        chances.iter().any(|it| it.matches('%').count() == 4),
        "{chances:?}"
    );
    assert!(chances.iter().all(|it| !it.ends_with('…')), "{chances:?}");
    player.key(Key::Escape).settle().key(Key::Escape);
    player.tap("Menu > History").expect(" points");
}

#[test]
fn glyph_memory_is_flat_over_2000_merges_and_200_sizes() {
    let mut player = Player::new(seeded("8"));
    let mut tessellator = Tessellator::default();
    for step in 0..200u8 {
        let pixels = vec2(320.0 + 3.0 * f32::from(step), 480.0 + 2.0 * f32::from(step));
        let scene = player
            .resize(pixels)
            .type_in("awdsawdsawds")
            .frame(120, [])
            .window
            .scene();
        let meshes = player.window.tessellate(&scene, &mut tessellator);
        assert!(
            meshes
                .iter()
                .flat_map(|mesh| &mesh.vertices)
                .all(|vertex| vertex.position.is_finite())
        );
        assert!(tessellator.atlas_side() <= 1024);
    }
    assert!(player.game().turn() - player.game().board().tiles().count() > 2000);
}
