//! The one table of colours, for the radar and the target indicator.

use protocol::{ItemType, ObjectFlags, RadarColor, WeenieDesc};

use crate::Rgb;

/// A flag without a name, which makes an object white whatever else it is.
const UNCOLORED: ObjectFlags = ObjectFlags::from_bits_retain(1 << 31);

pub fn blip_color(object: Option<&WeenieDesc>, is_fellow: bool) -> Rgb {
    Rgb(match object.map_or(RadarColor::WHITE, |object| named_color(object, is_fellow)) {
        RadarColor::BLUE => 0x40A8FF,
        RadarColor::GOLD => 0xFFAB00,
        RadarColor::PURPLE => 0xBF63FF,
        RadarColor::RED => 0xFF4063,
        RadarColor::PINK => 0xFFA8BF,
        RadarColor::GREEN => 0x008040,
        RadarColor::YELLOW => 0xFFFF80,
        RadarColor::CYAN => 0x00FFFF,
        RadarColor::BRIGHT_GREEN => 0x00FF00,
        _ => 0xFFFFFF,
    })
}

/// Lifestones and townsfolk have no rule: servers give them their colours.
fn named_color(object: &WeenieDesc, is_fellow: bool) -> RadarColor {
    let has = |flags| object.flags.contains(flags);
    let given = object.radar_color.unwrap_or_default();
    let is_player = has(ObjectFlags::PLAYER);
    let rules = [
        (has(UNCOLORED), RadarColor::WHITE),
        (given != RadarColor::DEFAULT, given),
        (has(ObjectFlags::PORTAL), RadarColor::PURPLE),
        (has(ObjectFlags::VENDOR), RadarColor::YELLOW),
        (has(ObjectFlags::ATTACKABLE) && object.item_type.contains(ItemType::CREATURE) && !is_player, RadarColor::GOLD),
        (!is_player, RadarColor::WHITE),
        (is_fellow, RadarColor::BRIGHT_GREEN),
        (has(ObjectFlags::ADMIN) && !has(ObjectFlags::HIDDEN_ADMIN), RadarColor::CYAN),
        (has(ObjectFlags::PLAYER_KILLER), RadarColor::RED),
        (has(ObjectFlags::PK_LITE_STATUS), RadarColor::PINK),
        (has(ObjectFlags::FREE_PK_STATUS), RadarColor::GOLD),
    ];
    rules.into_iter().find(|&(applies, _)| applies).map_or(RadarColor::WHITE, |(_, color)| color)
}
