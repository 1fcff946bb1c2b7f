use assets::Build;
use assets::ui::image::{self, Pixel, blend_all, blend_colour, pixel_at, replace_white};
use assets::ui::{ItemIcon, Picture, SpellIcon, effect_tile, group};
use dat::{Absent, EnumIdMap, Image, Library, RecordSet, RenderSurface};
use practice_world::ui::Icon;
use wire::DataId;

use super::{build_streamed, practice};

const WHITE: Pixel = [255; 4];
const BLACK: Pixel = [0, 0, 0, 255];
const CLEAR: Pixel = [0; 4];
const RED: Pixel = [200, 0, 0, 255];
const GREEN: Pixel = [0, 200, 0, 255];
const BLUE: Pixel = [0, 0, 200, 255];

/// Dats whose images are one row of pixels each.
#[derive(Default)]
struct Strips {
    records: RecordSet,
    images: u32,
    groups: Vec<(u32, DataId)>,
}

impl Strips {
    fn image(&mut self, pixels: &[Pixel]) -> DataId {
        self.images += 1;
        let id = DataId(0x0600_0000 + self.images);
        self.records.add(&RenderSurface::from_rgba(id, pixels.len() as u32, 1, pixels.as_flattened()));
        id
    }

    fn group(&mut self, group: u32, rows: &[(u32, &[Pixel])]) {
        let id = DataId(0x2500_0001 + self.groups.len() as u32);
        let client_ids = rows.iter().map(|(row, pixels)| (*row, self.image(pixels))).collect();
        self.records.add(&EnumIdMap { id, client_ids, ..EnumIdMap::default() });
        self.groups.push((group, id));
    }

    fn library(mut self) -> Library {
        self.records.add(&EnumIdMap { id: EnumIdMap::MASTER, client_ids: self.groups.into(), ..EnumIdMap::default() });
        self.records.into_library()
    }
}

fn first_pixels<const N: usize>(library: &Library, picture: Picture) -> [Pixel; N] {
    let image = picture.build(library).unwrap();
    std::array::from_fn(|x| pixel_at(&image, x as u32, 0).unwrap())
}

fn count(image: &Image, pixel: Pixel) -> usize {
    image.rgba.as_chunks().0.iter().filter(|&&each| each == pixel).count()
}

#[test]
fn the_colour_blend_is_retails_integer_one_and_keeps_the_alpha_beneath() {
    assert_eq!(blend_colour([255, 90, 7, 40], [1, 2, 3, 0]), [255, 90, 7, 40]);
    assert_eq!(blend_colour([255, 90, 7, 40], [1, 2, 3, 255]), [1, 2, 3, 40]);
    // k = 129: 200 - 100 + 25, 100 - 50 + 75, 0 - 0 + 128.
    assert_eq!(blend_colour([200, 100, 0, 9], [50, 150, 255, 128]), [125, 125, 128, 9]);
}

#[test]
fn the_full_blend_follows_each_of_its_four_cases() {
    let above = [50, 150, 255, 128];
    assert_eq!(blend_all([9, 8, 7, 6], [1, 2, 3, 0]), [9, 8, 7, 6]);
    assert_eq!(blend_all([9, 8, 7, 6], [1, 2, 3, 255]), [1, 2, 3, 255]);
    assert_eq!(blend_all([9, 8, 7, 0], above), above);
    assert_eq!(blend_all([200, 100, 0, 255], above), [125, 125, 128, 255]);
    // k = 129 and kd = 65, so A = 194 - 32 = 162: 200 - 119.4, 100 + 39.8, 0 + 203.1.
    assert_eq!(blend_all([200, 100, 0, 64], above), [81, 140, 203, 161]);
}

#[test]
fn only_exactly_opaque_white_is_recoloured() {
    let pixels = [WHITE, RED, [255, 255, 255, 0], [255, 255, 254, 255]];
    assert_eq!(
        pixels.map(|pixel| replace_white(pixel, [10, 20, 30, 40])),
        [[10, 20, 30, 40], pixels[1], pixels[2], pixels[3]]
    );
}

#[test]
fn the_recolour_copies_the_tile_pixel_by_pixel_and_stops_where_it_ends() {
    let mut dats = Strips::default();
    dats.group(group::EFFECT_TILES, &[(1, &[RED, GREEN, [1, 2, 3, 4]])]);
    let icon = ItemIcon { icon: dats.image(&[WHITE, BLUE, WHITE, WHITE]), effects: 1, ..ItemIcon::default() };
    assert_eq!(first_pixels(&dats.library(), Picture::Dragged(icon)), [RED, BLUE, [1, 2, 3, 4], WHITE, CLEAR]);
}

#[test]
fn effects_pick_retails_tiles_by_their_lowest_bit() {
    let library = practice();
    let golden =
        [(0x1, 0x0600_11CA), (0x2, 0x0600_11C6), (0x4, 0x0600_1B05), (0x10, 0x0600_1B06), (0x1000, 0x0600_11C5)];
    for (effects, tile) in golden.into_iter().chain([(0, 0x0600_11C5), (0x9, 0x0600_11CA)]) {
        assert_eq!(effect_tile(&library, effects), Ok(DataId(tile)), "effects {effects:#x}");
    }
}

#[test]
fn the_overlay_is_recoloured_but_the_underlay_and_the_tile_are_not() {
    let mut dats = Strips::default();
    dats.group(group::TYPE_TILES, &[(2, &[WHITE; 6])]);
    dats.group(group::EFFECT_TILES, &[(group::DEFAULT_TILE_ROW, &[BLACK; 6])]);
    let item = ItemIcon {
        underlay: dats.image(&[GREEN, GREEN, GREEN, WHITE, CLEAR, GREEN]),
        icon: dats.image(&[RED, RED, CLEAR, CLEAR, CLEAR, [200, 0, 0, 127]]),
        overlay: dats.image(&[CLEAR, WHITE]),
        item_type: 0x6,
        effects: 0,
    };
    let library = dats.library();
    assert_eq!(first_pixels(&library, Picture::Item(item)), [RED, BLACK, GREEN, WHITE, WHITE, [100, 100, 0, 255]]);
    assert_eq!(first_pixels(&library, Picture::Dragged(item)), [RED, BLACK, CLEAR, CLEAR, CLEAR, [200, 0, 0, 127]]);
}

#[test]
fn type_zero_takes_the_default_tile_and_an_unlisted_type_takes_none() {
    let mut dats = Strips::default();
    dats.group(group::TYPE_TILES, &[(group::DEFAULT_TILE_ROW, &[BLUE])]);
    let library = dats.library();
    let of_type = |item_type| first_pixels(&library, Picture::Item(ItemIcon { item_type, ..ItemIcon::default() }));
    assert_eq!((of_type(0), of_type(1)), ([BLUE], [CLEAR]));
}

#[test]
fn a_larger_image_is_clipped_to_the_icon_and_not_scaled() {
    let mut dats = Strips::default();
    let icon = dats.image(&[[RED; 32], [BLUE; 32]].concat());
    let image = Picture::Dragged(ItemIcon { icon, ..ItemIcon::default() }).build(&dats.library()).unwrap();
    assert_eq!((image.width, image.height, count(&image, RED), count(&image, BLUE)), (32, 32, 32, 0));
}

#[test]
fn a_spell_has_its_scarabs_background_a_wash_and_at_most_one_badge() {
    let mut dats = Strips::default();
    dats.group(group::SPELL_BACKGROUNDS, &[(1, &[BLACK; 3]), (8, &[BLUE; 3])]);
    let (own, fellows) = ([1, 1, 1, 255], [2, 2, 2, 255]);
    dats.group(
        group::SPELL_OVERLAYS,
        &[(1, &[RED; 3]), (2, &[GREEN; 3]), (3, &[CLEAR, CLEAR, own]), (4, &[CLEAR, CLEAR, fellows])],
    );
    let icon = dats.image(&[CLEAR, WHITE]);
    let library = dats.library();
    let spell =
        |first_component, flags| first_pixels(&library, Picture::Spell(SpellIcon { icon, first_component, flags }));
    assert_eq!(spell(1, 0), [BLACK, GREEN, BLACK]);
    assert_eq!(spell(112, 0x10), [BLUE, RED, BLUE]);
    assert_eq!(spell(1, 0x8), [BLACK, GREEN, own]);
    assert_eq!(spell(1, 0x2008), [BLACK, GREEN, fellows]);
}

#[test]
fn a_components_white_turns_black() {
    let mut dats = Strips::default();
    let icon = dats.image(&[WHITE, RED, CLEAR]);
    assert_eq!(first_pixels(&dats.library(), Picture::Component(icon)), [BLACK, RED, CLEAR]);
}

#[test]
fn the_player_is_a_backpack_on_the_container_tile() {
    let library = practice();
    let backpack = ItemIcon { icon: DataId(0x0600_127E), item_type: 0x200, ..ItemIcon::default() };
    assert_eq!(Picture::Player.build(&library), Picture::Item(backpack).build(&library));
    assert_ne!(Picture::Player.build(&library), Picture::Item(ItemIcon { item_type: 1, ..backpack }).build(&library));
}

#[test]
fn every_practice_icon_is_distinct_and_its_white_contour_is_black_without_effects() {
    let library = practice();
    let mut seen = std::collections::HashSet::new();
    for icon in Icon::ALL {
        let contour = count(&library.image(icon.id()).unwrap(), WHITE);
        let item = ItemIcon { icon: icon.id(), ..ItemIcon::default() };
        let plain = Picture::Dragged(item).build(&library).unwrap();
        let magical = Picture::Dragged(ItemIcon { effects: 1, ..item }).build(&library).unwrap();
        assert!(contour > 40, "{icon:?} has no contour");
        assert_eq!([count(&plain, WHITE), count(&plain, BLACK), count(&magical, BLACK)], [0, contour, 0], "{icon:?}");
        assert!(seen.insert(plain.rgba), "{icon:?} repeats another icon");
    }
}

#[test]
fn an_icon_built_from_a_cold_cache_is_the_same_and_takes_three_round_trips() {
    let (icon, underlay, overlay) = (Icon::Wand.id(), Icon::Portal.id(), Icon::Ring.id());
    let picture = Picture::Item(ItemIcon { icon, underlay, overlay, item_type: 0x8000, effects: 1 });
    assert_eq!(build_streamed(&picture), (picture.build(&practice()).unwrap(), 3));
}

#[test]
fn art_that_the_dats_lack_is_missing() {
    let empty = Strips::default().library();
    assert_eq!(Picture::Art(DataId(0x0600_0001)).build(&empty), Err(Absent::Missing));
}

#[test]
fn a_bmp_file_is_top_down_rgba_and_never_wholly_clear() {
    let file = image::to_bmp(&Image { width: 1, height: 2, rgba: [CLEAR, RED].concat() });
    let word = |at: usize| i32::from_le_bytes(file[at..at + 4].try_into().unwrap());
    assert_eq!((&file[..2], word(2) as usize, word(18), word(22), word(54)), (&b"BM"[..], file.len(), 1, -2, 0xFF));
    assert_eq!(file[word(10) as usize..], [[0, 0, 0, 1], RED].concat());
}

#[test]
fn the_cache_makes_each_thing_once_and_drops_the_oldest_that_is_not_in_use() {
    let (mut cache, mut made) = (assets::ui::Cache::new(3), Vec::new());
    let mut get = |key: u32| {
        cache.get(key, || {
            made.push(key);
            std::rc::Rc::new(())
        })
    };
    let _in_use = get(1);
    [2, 3, 2, 4, 1, 2, 3].into_iter().for_each(|key| drop(get(key)));
    assert_eq!(made, [1, 2, 3, 4, 3]);
}
