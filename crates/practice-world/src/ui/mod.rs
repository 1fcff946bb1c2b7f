//! The practice interface: layouts, art, icons, fonts and strings, all original, under retail's ids.

mod filing;
mod fonts;
mod icon;
mod ink;
mod layouts;
mod outline;
mod part;
mod picture;
mod property;
mod skin;
mod tiles;

pub use icon::Icon;

/// Adds the interface's records, the master property table and the enum maps.
pub fn generate(out: &mut dat::RecordSet) {
    let mut filing = filing::Filing::new(out);
    for icon in Icon::ALL {
        filing.image(&icon.picture());
    }
    fonts::generate(&mut filing);
    tiles::generate(&mut filing);
    layouts::all().iter().for_each(|layout| filing.layout(layout));
    filing.enum_map(5, 0x2500_000E, layouts::BY_ENUM.map(|(row, layout)| (row, wire::DataId(layout))));
    filing.finish();
}
