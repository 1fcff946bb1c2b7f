use syn::meta::ParseNestedMeta;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Expr, Ident, Result, Token, Type, parenthesized, parse_quote};

fn each_option(attributes: &[Attribute], mut visit: impl FnMut(&str, &ParseNestedMeta) -> Result<()>) -> Result<()> {
    let mut ours = attributes.iter().filter(|attribute| attribute.path().is_ident("wire"));
    ours.try_for_each(|attribute| {
        attribute.parse_nested_meta(|option| visit(&option.path.require_ident()?.to_string(), &option))
    })
}

pub struct TypeOptions {
    pub context: Vec<(Ident, Type)>,
    pub align: bool,
    pub repr: Type,
    pub tag: Option<Expr>,
}

impl TypeOptions {
    pub fn parse(attributes: &[Attribute]) -> Result<Self> {
        let repr = attributes.iter().find(|attribute| attribute.path().is_ident("repr"));
        let repr = repr.and_then(|repr| repr.parse_args().ok()).unwrap_or_else(|| parse_quote!(u8));
        let mut options = Self { context: Vec::new(), align: false, repr, tag: None };
        each_option(attributes, |name, option| {
            match name {
                "align" => options.align = true,
                "tag" => options.tag = Some(option.value()?.parse()?),
                "context" => {
                    let list;
                    parenthesized!(list in option.input);
                    options.context.extend(list.parse_terminated(parameter, Token![,])?);
                }
                _ => return Err(option.error("expected `context`, `align` or `tag`")),
            }
            Ok(())
        })?;
        Ok(options)
    }
}

fn parameter(input: ParseStream) -> Result<(Ident, Type)> {
    separated::<_, Token![:], _>(input)
}

fn separated<A: Parse, Separator: Parse, B: Parse>(input: ParseStream) -> Result<(A, B)> {
    let first = input.parse()?;
    input.parse::<Separator>()?;
    Ok((first, input.parse()?))
}

pub fn is_other(attributes: &[Attribute]) -> Result<bool> {
    let mut other = false;
    each_option(attributes, |name, option| {
        other = name == "other";
        if other { Ok(()) } else { Err(option.error("expected `other`")) }
    })?;
    Ok(other)
}

#[derive(Default)]
pub struct FieldOptions {
    pub with: Option<Expr>,
    pub flag: Option<(Ident, Expr)>,
    pub when: Option<Expr>,
    pub count: Option<Ident>,
    pub align: bool,
    pub align_before: bool,
    pub skip: bool,
}

impl FieldOptions {
    pub fn parse(attributes: &[Attribute]) -> Result<Self> {
        let mut options = Self::default();
        each_option(attributes, |name, option| {
            match name {
                "with" => options.with = Some(option.value()?.parse()?),
                "when" => options.when = Some(option.value()?.parse()?),
                "count" => options.count = Some(option.value()?.parse()?),
                "align" => options.align = true,
                "align_before" => options.align_before = true,
                "skip" => options.skip = true,
                "flag" => {
                    let list;
                    parenthesized!(list in option.input);
                    options.flag = Some(separated::<_, Token![,], _>(&list)?);
                }
                _ => return Err(option.error("unknown `wire` option")),
            }
            Ok(())
        })?;
        Ok(options)
    }
}
