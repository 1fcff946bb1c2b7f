//! Faces, clothes and dyes, as changes to a setup.

use dat::{ClothingTable, Dye, Library, PaletteSet, Setup};

use crate::prelude::*;

const HEAD: u8 = 16;

/// A look being put together. Later changes to a part replace earlier ones.
pub(crate) struct Look<'a> {
    pub library: &'a Library,
    pub setup: DataId,
    pub model: ObjDesc,
}

impl Look<'_> {
    /// The parts of the palette, as an offset and a length.
    pub const SKIN: (u8, u8) = (0, 24);
    pub const HAIR: (u8, u8) = (24, 8);
    pub const EYES: (u8, u8) = (32, 8);

    pub fn colour(&mut self, palette: Option<DataId>, (offset, length): (u8, u8)) {
        self.model.sub_palettes.extend(palette.map(|palette| SubPalette { palette, offset, length }));
    }

    /// The palette of a set at a shade from 0 to 1.
    pub fn shade(&self, set: DataId, shade: f64) -> Option<DataId> {
        let palettes = &self.library.get::<PaletteSet>(set).ok()?.palettes;
        palettes.get(((palettes.len() as f64 * shade) as usize).min(palettes.len().checked_sub(1)?)).copied()
    }

    fn replace_part(&mut self, part: u8, mesh: DataId) {
        self.model.parts.retain(|change| change.part != part);
        self.model.parts.push(PartChange { part, mesh });
    }

    fn replace_texture(&mut self, part: u8, old: DataId, new: DataId) {
        self.model.textures.retain(|change| (change.part, change.old) != (part, old));
        self.model.textures.push(TextureChange { part, old, new });
    }

    pub fn apply(&mut self, changes: &dat::ObjDesc) {
        changes.sub_palettes.iter().for_each(|range| self.colour(Some(range.palette), (range.offset, range.length)));
        changes.part_changes.iter().for_each(|change| self.replace_part(change.part, change.gfx_obj));
        changes.texture_changes.iter().for_each(|change| self.replace_texture(change.part, change.old, change.new));
    }

    pub fn wear(&mut self, clothing: DataId, dye: u32, shade: f64) -> Done {
        let table = self.library.get::<ClothingTable>(clothing.some()?).ok()?;
        for part in &table.bodies.get(self.setup)?.parts {
            self.replace_part(part.part as u8, part.gfx_obj);
            part.textures.iter().for_each(|swap| self.replace_texture(part.part as u8, swap.old, swap.new));
        }
        for palette in &dye_or_first(&table, dye)?.palettes {
            for range in &palette.ranges {
                self.colour(
                    self.shade(palette.palette_set, shade),
                    ((range.offset / 8) as u8, (range.length / 8) as u8),
                );
            }
        }
        Some(())
    }

    fn wear_item(&mut self, item: &Object) {
        let shade = item.get(PropertyFloat::SHADE).unwrap_or_default();
        self.wear(item.data(PropertyDataId::CLOTHING_BASE), item.number(PropertyInt::PALETTE_TEMPLATE), shade);
    }

    fn add_face(&mut self, object: &Object) {
        use PropertyDataId as Data;
        self.model.palette = object.data(Data::PALETTE_BASE);
        self.model.parts.extend(object.get(Data::HEAD_OBJECT).map(|mesh| PartChange { part: HEAD, mesh }));
        for (key, range) in
            [(Data::HAIR_PALETTE, Self::HAIR), (Data::SKIN_PALETTE, Self::SKIN), (Data::EYES_PALETTE, Self::EYES)]
        {
            self.colour(object.get(key), range);
        }
        let features = [
            (Data::DEFAULT_EYES_TEXTURE, Data::EYES_TEXTURE),
            (Data::DEFAULT_NOSE_TEXTURE, Data::NOSE_TEXTURE),
            (Data::DEFAULT_MOUTH_TEXTURE, Data::MOUTH_TEXTURE),
        ];
        for (old, new) in features.into_iter().filter_map(|(old, new)| object.get(old).zip(object.get(new))) {
            self.replace_texture(HEAD, old, new);
        }
    }

    /// ACE names every bare part of a creature but its head, though the setup has them already.
    fn name_bare_parts(&mut self) -> Done {
        for (part, &mesh) in (0..u8::MAX).zip(&self.library.get::<Setup>(self.setup).ok()?.parts) {
            if part != HEAD && self.model.parts.iter().all(|change| change.part != part) {
                self.model.parts.push(PartChange { part, mesh });
            }
        }
        Some(())
    }
}

fn dye_or_first(table: &ClothingTable, dye: u32) -> Option<&Dye> {
    table.dyes.get(dye).or_else(|| table.dyes.values().next())
}

impl Server {
    pub(crate) fn look(&self, object: &Object) -> ObjDesc {
        let mut look =
            Look { library: &self.library, setup: object.data(PropertyDataId::SETUP), model: ObjDesc::default() };
        match &object.look {
            Some(model) => look.model.clone_from(model),
            None => look.add_face(object),
        }
        look.wear_item(object);

        let hidden = [
            (CharacterOption::SHOW_YOUR_HELM_OR_HEAD_GEAR, EquipMask::HEAD_WEAR),
            (CharacterOption::SHOW_YOUR_CLOAK, EquipMask::CLOAK),
        ];
        let is_hidden = |item: &Object| {
            self.characters.get(&object.id).is_some_and(|wearer| {
                hidden.iter().any(|&(option, slot)| item.location() == slot && !wearer.options.get(option))
            })
        };
        let on_the_body = EquipMask::CLOTHING | EquipMask::ARMOR | EquipMask::CLOAK;
        let mut worn: Vec<_> = self
            .each(&object.equipment)
            .filter(|item| item.location().intersects(on_the_body) && !is_hidden(item))
            .collect();
        // Underwear has the low bits, so that it goes on first.
        worn.sort_by_key(|item| item.number(PropertyInt::CLOTHING_PRIORITY));
        worn.into_iter().for_each(|item| look.wear_item(item));
        if object.is_creature() {
            look.name_bare_parts();
        }
        look.model
    }

    /// A dye may bring its own icon.
    pub(crate) fn icon(&self, object: &Object) -> DataId {
        let dyed = || {
            let table = self.library.get::<ClothingTable>(object.get(PropertyDataId::CLOTHING_BASE)?).ok()?;
            dye_or_first(&table, object.typed(PropertyInt::PALETTE_TEMPLATE)?)?.icon.some()
        };
        dyed().unwrap_or_else(|| object.data(PropertyDataId::ICON))
    }

    pub(crate) fn show_look(&mut self, id: ObjectId, to: impl IntoIterator<Item = ObjectId>) -> Done {
        let sequences = self.object_mut(id)?.raise(|counters| &mut counters.visual);
        let model = self.look(self.object(id)?);
        self.send_each(
            to,
            &ServerMessage::ObjDescEvent {
                id,
                model,
                instance_sequence: sequences.instance,
                visual_sequence: sequences.visual,
            },
        )
    }
}
