use twenty48_coach::bitboard::{Bitboard, BitboardMoveGenerator};
use twenty48_coach::network::{Header, Network, NetworkKey, Simd};
use twenty48_coach::player_models::WinProbabilityModels;
use twenty48_coach::{Coach, Strength, WeightsError, list_bundled_networks};
use twenty48_core::{FourProbability, Game, Size};
use twenty48_weights::{NETWORKS, PLAYER_MODELS, TABLEBASE};

use crate::{board, random_board, rules};

fn networks() -> impl Iterator<Item = (NetworkKey, &'static [u8])> {
    list_bundled_networks().map(|listing| (listing.key, listing.file.bytes.unwrap()))
}

fn read(bytes: &[u8]) -> Network {
    let base = Header::from_file(bytes).unwrap().base_key();
    let base = networks()
        .find(|(key, _)| Some(*key) == base)
        .map(|(_, bytes)| read(bytes));
    Network::from_bytes(bytes, base.as_ref()).unwrap()
}

fn small_network() -> &'static [u8] {
    let wanted = NetworkKey::coach(Size::new(3, 3).unwrap(), FourProbability::CLASSIC);
    networks().find(|(key, _)| *key == wanted).unwrap().1
}

#[test]
fn weights_for_lists_exactly_the_dependencies() {
    let files = |size: &str, fours| {
        Coach::weights_for(size.parse().unwrap(), FourProbability::new(fours).unwrap())
    };
    assert_eq!(files("5", 10), [""; 0]);
    assert_eq!(files("4x2", 10), ["2x4.weights", "prospects.weights"]);
    let classic = files("4", 25);
    assert!(
        ["4x4-25.weights", "4x4-10.weights"]
            .iter()
            .all(|file| classic.contains(file))
    );
    assert!(!classic.contains(&"4x4-50.weights"));
}

#[test]
fn weights_fit_their_packages_and_sixteen_megabytes_in_all() {
    let others = TABLEBASE.bytes.unwrap().len() + PLAYER_MODELS.bytes.unwrap().len();
    let all = others + networks().map(|(_, bytes)| bytes.len()).sum::<usize>();
    let apart = others
        + NETWORKS
            .iter()
            .map(|it| it.1.bytes.unwrap().len())
            .sum::<usize>();
    assert!(
        all <= 16_000_000 && apart.max(all - apart) <= 9_500_000,
        "{apart} of {all}"
    );
}

#[test]
fn each_bundled_key_matches_its_header() {
    for listing in list_bundled_networks() {
        let header = *read(listing.file.bytes.unwrap()).header();
        assert_eq!((header.key, header.base), (listing.key, listing.base));
    }
}

#[test]
fn sparse_network_stores_differences_and_requires_its_base() {
    let mut base = read(small_network());
    let mut header = *base.header();
    header.base = Some(header.key.fours);
    header.key.epsilon_percent = 1;
    let mut network = Network::blank(header);
    *network.weights_mut().0 = *base.weights_mut().0;
    network
        .weights_mut()
        .1
        .copy_from_slice(base.weights_mut().1);
    network.weights_mut().1[77].0[5] ^= 1;
    let bytes = network.to_bytes(Some(&base));
    assert!(bytes.len() < 40_000);
    let copy = Network::from_bytes(&bytes, Some(&base)).unwrap();
    assert!(copy.to_bytes(None) == network.to_bytes(None));
    base.weights_mut().0.offset += 1;
    for wrong in [None, Some(&base)] {
        assert_eq!(
            Network::from_bytes(&bytes, wrong).err(),
            Some(WeightsError::NoBase)
        );
    }
}

#[test]
fn fetched_weights_play_like_the_built_in_ones() {
    // Loading degraded weights first shows that loading has an effect.
    let mut coach = Coach::new();
    let mut spoiled = read(small_network());
    spoiled.weights_mut().1.reverse();
    coach.load_weights(&spoiled.to_bytes(None)).unwrap();
    let game = Game::new(rules("3", 10), 5);
    assert_ne!(
        coach.play_out(&game, Strength::Fast),
        Coach::new().play_out(&game, Strength::Fast)
    );
    for bytes in networks().map(|(_, bytes)| bytes).chain(TABLEBASE.bytes) {
        coach.load_weights(bytes).unwrap();
    }
    for (size, fours) in [
        ("4", 10),
        ("4", 40),
        ("3", 10),
        ("3", 25),
        ("4x3", 10),
        ("3x4", 10),
        ("4x2", 50),
    ] {
        let game = Game::new(rules(size, fours), 5);
        assert_eq!(
            coach.missing_weights(game.rules().size, game.rules().fours),
            None
        );
        assert_eq!(
            coach.play_out(&game, Strength::Fast),
            Coach::new().play_out(&game, Strength::Fast)
        );
    }
}

#[test]
fn loaded_network_applies_only_to_its_key() {
    let mut source = read(small_network());
    let hints = |coach: &mut Coach| {
        let start = board("64,16,4/8,2,0/2,0,0");
        [10, 25].map(|fours| {
            coach
                .hint(&start, FourProbability::new(fours).unwrap(), Strength::Fast)
                .unwrap()
        })
    };
    let usual = hints(&mut Coach::new());
    for (level, changed) in [(NetworkKey::COACH, [true, false]), (1, [false, false])] {
        let mut header = *source.header();
        header.key.epsilon_percent = level;
        let mut blank = Network::blank(header);
        *blank.weights_mut().0 = *source.weights_mut().0;
        let mut coach = Coach::new();
        hints(&mut coach);
        coach.load_weights(&blank.to_bytes(None)).unwrap();
        let now = hints(&mut coach);
        assert_eq!([0, 1].map(|index| now[index] != usual[index]), changed);
    }
}

#[test]
fn loaded_player_models_replace_the_bundled_ones() {
    let mut player_models = WinProbabilityModels::from_bytes(PLAYER_MODELS.bytes.unwrap()).unwrap();
    player_models
        .0
        .iter_mut()
        .for_each(|model| model.layers.last.bias[0] -= 3.0);
    let chance = |coach: &mut Coach| {
        let advice = coach.advise(
            &board("64,16,4/8,2,0/2,0,0"),
            FourProbability::CLASSIC,
            Strength::Fast,
            None,
        );
        advice.unwrap().chances.unwrap().at_best()
    };
    let mut coach = Coach::new();
    let built_in = chance(&mut coach);
    coach.load_weights(&player_models.to_bytes()).unwrap();
    assert!(chance(&mut coach) < built_in / 2.0);
}

#[test]
fn invalid_files_are_rejected() {
    let mut coach = Coach::new();
    for bytes in [
        small_network(),
        TABLEBASE.bytes.unwrap(),
        PLAYER_MODELS.bytes.unwrap(),
    ] {
        for foreign in [
            &[],
            b"<html>Not found</html>".as_slice(),
            &bytes[..1001],
            &bytes[1..],
        ] {
            assert_eq!(coach.load_weights(foreign), Err(WeightsError::Foreign));
        }
        for at in (0..200).chain([20_000]) {
            let mut altered = bytes.to_vec();
            altered[at] ^= 0x41;
            assert!(coach.load_weights(&altered).is_err(), "byte {at}");
        }
    }
    let untrained = Network::blank(*read(small_network()).header());
    assert_eq!(
        coach.load_weights(&untrained.to_bytes(None)),
        Err(WeightsError::Damaged)
    );
}

#[test]
fn every_instruction_set_gives_the_same_logits() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (key, bytes) in networks().filter(|(key, _)| Bitboard::supports(key.size)) {
        let network = read(bytes);
        let move_generator = BitboardMoveGenerator::new(key.size);
        let portable = Simd::available().next().unwrap();
        for _ in 0..10_000 {
            let board = Bitboard::new(&random_board(key.size, 15, &mut rng), 15);
            let expected = network.forward(portable, move_generator, board);
            for simd in Simd::available() {
                let logits = simd.run(
                    #[inline(always)]
                    |simd| network.rate(simd, move_generator, &[board; 4]),
                );
                assert_eq!(logits, [expected.0; 4], "{simd:?} on {board:x?}");
                assert_eq!(
                    network.forward(simd, move_generator, board),
                    expected,
                    "{simd:?} on {board:x?}"
                );
            }
        }
    }
}
