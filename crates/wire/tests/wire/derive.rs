use wire::codec::*;
use wire::{Codec, ErrorKind, Reader, Wire, Writer};

wire::flags! {
    struct First: u8 { const NAME = 1; const SECOND = 2; }
    struct Second: u8 { const WEIGHT = 1; }
}

#[derive(Debug, Default, PartialEq, Wire)]
struct Item {
    first: First,
    #[wire(flag(first, First::SECOND))]
    second: Option<Second>,
    #[wire(flag(first, First::NAME), with = text::<u8>())]
    name: Option<String>,
    #[wire(flag(second, Second::WEIGHT))]
    weight: Option<u16>,
}

#[derive(Debug, PartialEq, Wire)]
#[wire(align)]
struct Sheet {
    rows: u8,
    width: u8,
    #[wire(count = rows, with = In((*width, "unused")))]
    lines: Vec<Line>,
}

#[derive(Debug, PartialEq, Wire)]
#[wire(context(width: u8, _label: &'c str))]
struct Line(#[wire(with = Repeat(width.into(), Plain))] Vec<u8>);

#[derive(Debug, PartialEq, Wire)]
#[repr(u16)]
enum Tree {
    Leaf = 5,
    Branch {
        child: Box<Tree>,
    },
    #[wire(other)]
    Unknown(u16, u8) = 0,
}

#[derive(Debug, PartialEq, Wire)]
#[wire(context(kind: u8), tag = kind)]
enum Body {
    Empty,
    Number(u8),
}

#[test]
fn writing_sets_flags_to_match_the_fields() {
    let bytes = Item { first: First::NAME, weight: Some(7), ..Item::default() }.to_bytes().unwrap();
    assert_eq!(bytes, [2, 1, 7, 0]);
    assert_eq!(Item::from_bytes(&bytes).unwrap().weight, Some(7));
}

#[test]
fn flags_without_a_name_survive() {
    assert_eq!(Item::from_bytes(&[0x81, 1, 0xE9]).unwrap().to_bytes().unwrap(), [0x81, 1, 0xE9]);
}

#[test]
fn a_count_follows_its_list_and_context_reaches_the_items() {
    let bytes = Sheet { rows: 0, width: 3, lines: vec![Line(vec![1, 2, 3])] }.to_bytes().unwrap();
    assert_eq!(bytes, [1, 3, 1, 2, 3, 0, 0, 0]);
    assert_eq!(Sheet::from_bytes(&bytes).unwrap().lines, [Line(vec![1, 2, 3])]);
}

#[test]
fn a_value_that_does_not_fit_fails_the_write() {
    let item = Item { name: Some("x".repeat(256)), ..Item::default() };
    assert_eq!(item.to_bytes().unwrap_err().kind(), ErrorKind::BadCount(256));
    assert!(Sheet { rows: 1, width: 2, lines: vec![Line(vec![1])] }.to_bytes().is_err());
}

#[test]
fn tags_are_discriminants_and_other_keeps_the_rest() {
    let tree = Tree::Branch { child: Box::new(Tree::Unknown(9, 1)) };
    assert_eq!(tree.to_bytes().unwrap(), [6, 0, 9, 0, 1]);
    assert_eq!(Tree::from_bytes(&[6, 0, 9, 0, 1]).unwrap(), tree);
}

#[test]
fn a_tag_from_outside_picks_the_variant_and_is_checked_on_writing() {
    assert_eq!(In(1).read(&mut Reader::new(&[4])), Ok(Body::Number(4)));
    let unknown: wire::Result<Body> = In(2).read(&mut Reader::new(&[]));
    assert_eq!(unknown.unwrap_err().kind(), ErrorKind::UnknownTag(2));
    let mut writer = Writer::new();
    In(1).write(&Body::Empty, &mut writer);
    assert!(writer.finish().is_err());
}

#[test]
fn an_error_names_the_cause_the_byte_and_the_layout() {
    assert_eq!(Item::from_bytes(&[2, 1, 7]).unwrap_err().to_string(), "the data ends early at byte 2, in Item");
    assert_eq!(Item::from_bytes(&[0, 0]).unwrap_err().kind(), ErrorKind::Leftover(1));
}

#[test]
fn huge_counts_and_endless_nesting_are_refused() {
    let huge = ErrorKind::BadCount(u32::MAX as usize);
    assert_eq!(Vec::<u64>::from_bytes(&[0xFF; 8]).unwrap_err().kind(), huge);
    assert_eq!(Vec::<Item>::from_bytes(&[0xFF; 8]).unwrap_err().kind(), huge);
    assert_eq!(Tree::from_bytes(&[6, 0].repeat(100_000)).unwrap_err().kind(), ErrorKind::TooDeep);
}

#[test]
fn compressed_numbers_take_one_two_or_four_bytes() {
    for (value, bytes) in [(0x7F, &[0x7F][..]), (0x80, &[0x80, 0x80]), (0x0102_4003, &[0xC1, 2, 3, 0x40])] {
        let mut writer = Writer::new();
        Compressed.write(&value, &mut writer);
        assert_eq!(writer.finish().unwrap(), bytes);
        assert_eq!(Compressed.read(&mut Reader::new(bytes)), Ok(value));
    }
}

#[test]
fn every_byte_survives_windows_1252() {
    let bytes: Vec<u8> = (0..=255).collect();
    assert_eq!(encode_1252(&decode_1252(&bytes)), bytes);
}
