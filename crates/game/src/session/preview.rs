//! How a character being made will look, put together as a server does it.

use dat::{Absent, ClothingTable, Library, ObjDesc, Optional, PaletteSet, PartChange, SubPalette, TextureChange};
use wire::DataId;

use super::CharacterDraft;

/// The first colour and the number of colours of each, in eights.
const SKIN: (u32, u32) = (0, 24);
const HAIR: (u32, u32) = (24, 8);
const EYES: (u32, u32) = (32, 8);

fn paint(look: &mut ObjDesc, palette: Option<DataId>, (offset, length): (u32, u32)) {
    look.sub_palettes.extend(palette.map(|palette| SubPalette { palette, offset: offset as u8, length: length as u8 }));
}

/// A hue runs from a set's first palette at 0 to its last at 1.
fn shade(library: &Library, set: DataId, hue: f64) -> Result<Option<DataId>, Absent> {
    let palettes = library.get::<PaletteSet>(set).optional()?;
    Ok(palettes
        .and_then(|set| set.palettes.get((set.palettes.len() as f64 * hue) as usize).or(set.palettes.last()).copied()))
}

impl CharacterDraft {
    /// The setup, and what is laid over it.
    pub fn preview(&self, library: &Library) -> Result<(DataId, ObjDesc), Absent> {
        let (body, chosen) = (self.body(), self.settled_appearance());
        let hair = body.hair_styles.get(chosen.hair_style as usize);
        let setup = hair.and_then(|hair| hair.alternate_setup.some()).unwrap_or(body.setup);
        let bald = hair.is_some_and(|hair| hair.bald);
        let features = [
            Some(&body.obj_desc),
            hair.map(|hair| &hair.obj_desc),
            body.eye_strips
                .get(chosen.eyes as usize)
                .map(|eyes| if bald { &eyes.bald_obj_desc } else { &eyes.obj_desc }),
            body.nose_strips.get(chosen.nose as usize).map(|nose| &nose.obj_desc),
            body.mouth_strips.get(chosen.mouth as usize).map(|mouth| &mouth.obj_desc),
        ];
        let mut look = ObjDesc { palette: Some(body.base_palette), ..ObjDesc::default() };
        for feature in features.into_iter().flatten() {
            look.texture_changes.extend(&feature.texture_changes);
            look.part_changes.extend(&feature.part_changes);
        }

        let clothes = [
            (body.pants.get(chosen.pants_style as usize), chosen.pants_color, chosen.pants_hue),
            (body.shirts.get(chosen.shirt_style as usize), chosen.shirt_color, chosen.shirt_hue),
            (body.footwear.get(chosen.footwear_style as usize), chosen.footwear_color, chosen.footwear_hue),
            (body.headgears.get(chosen.headgear_style as usize), chosen.headgear_color, chosen.headgear_hue),
        ];
        let hair_colors = body.hair_colors.get(chosen.hair_color as usize).copied().unwrap_or_default();
        let (skin, hair) =
            (shade(library, body.skin_palette_set, chosen.skin_hue), shade(library, hair_colors, chosen.hair_hue));
        let tables = library.get_each::<ClothingTable>(
            clothes.map(|(gear, ..)| gear.map_or(DataId::NONE, |gear| gear.clothing_table)),
        )?;
        paint(&mut look, skin?, SKIN);
        paint(&mut look, hair?, HAIR);
        paint(&mut look, body.eye_colors.get(chosen.eye_color as usize).copied(), EYES);

        for (table, (_, color, hue)) in tables.iter().zip(clothes) {
            let Some(table) = table else { continue };
            for worn in
                table.bodies.get(setup).or(table.bodies.get(body.setup)).iter().flat_map(|garment| &garment.parts)
            {
                let part = worn.part as u8;
                look.part_changes.push(PartChange { part, gfx_obj: worn.gfx_obj });
                look.texture_changes.extend(worn.textures.iter().map(|swap| TextureChange {
                    part,
                    old: swap.old,
                    new: swap.new,
                }));
            }
            for dyed in table.dyes.get(color).or(table.dyes.values().next()).iter().flat_map(|dye| &dye.palettes) {
                let palette = shade(library, dyed.palette_set, hue)?;
                dyed.ranges.iter().for_each(|range| paint(&mut look, palette, (range.offset / 8, range.length / 8)));
            }
        }
        Ok((setup, look))
    }
}
