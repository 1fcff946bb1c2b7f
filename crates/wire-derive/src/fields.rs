//! Reading and writing the fields of a struct or a variant.
//!
//! Both directions bind each field by reference under its own name, so one attribute expression serves both.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Fields, Ident, Member, Result, Type};

use crate::attributes::FieldOptions;

pub struct Layout {
    path: TokenStream,
    fields: Vec<Field>,
}

struct Field {
    member: Member,
    name: Ident,
    ty: Type,
    options: FieldOptions,
}

impl Layout {
    pub fn new(path: TokenStream, fields: &Fields) -> Result<Self> {
        let fields = fields.iter().zip(fields.members()).enumerate().map(|(index, (field, member))| {
            let name = field.ident.clone().unwrap_or_else(|| format_ident!("field_{index}"));
            Ok(Field { member, name, ty: field.ty.clone(), options: FieldOptions::parse(&field.attrs)? })
        });
        Ok(Self { path, fields: fields.collect::<Result<_>>()? })
    }

    pub fn first(&self) -> Option<&Ident> {
        self.fields.first().map(|field| &field.name)
    }

    pub fn pattern(&self) -> TokenStream {
        let path = &self.path;
        let bindings = self.fields.iter().map(|Field { member, name, .. }| match member {
            Member::Named(_) => quote!(#name),
            Member::Unnamed(_) => quote!(#member: #name),
        });
        quote!(#path { #(#bindings),* })
    }

    /// An expression for the value. The first `given` fields are already in variables of their names.
    pub fn read(&self, given: usize) -> TokenStream {
        let owned: Vec<_> = (0..self.fields.len()).map(|index| format_ident!("__{index}")).collect();
        let steps = self.fields.iter().zip(&owned).enumerate().map(|(index, (field, owned))| {
            let Field { name, ty, .. } = field;
            let value = if index < given { quote!(#name) } else { field.read() };
            quote!(let #owned: #ty = #value; let #name = &#owned;)
        });
        let (path, members) = (&self.path, self.fields.iter().map(|field| &field.member));
        quote!({ #(#steps)* #path { #(#members: #owned),* } })
    }

    /// Statements that write all but the first `given` fields, which [`Self::pattern`] has bound.
    pub fn write(&self, given: usize) -> TokenStream {
        // Backwards, as a second flag word can itself hang on a bit of the first.
        let corrections = self.fields.iter().rev().map(Field::correct_earlier_fields);
        let writes = self.fields.iter().skip(given).map(Field::write);
        quote!(#(#corrections)* #(#writes)*)
    }
}

impl Field {
    /// `None` when the field's own `Wire` will do.
    fn codec(&self) -> Option<TokenStream> {
        let options = &self.options;
        let mut codec = options.with.as_ref().map(|with| quote!(#with));
        if let Some(count) = &options.count {
            let item = codec.unwrap_or_else(plain);
            codec = Some(quote!(::wire::codec::Repeat(::wire::support::to_count(*#count), #item)));
        }
        for (wanted, wrapper) in [(options.align, quote!(Aligned)), (options.align_before, quote!(AlignedBefore))] {
            if wanted {
                let inner = codec.unwrap_or_else(plain);
                codec = Some(quote!(::wire::codec::#wrapper(#inner)));
            }
        }
        codec
    }

    fn condition(&self) -> Option<TokenStream> {
        let flag = self.options.flag.iter().map(|(flags, bits)| quote!(::wire::support::FlagField::has(#flags, #bits)));
        let all: Vec<_> = flag.chain(self.options.when.iter().map(|when| quote!((#when)))).collect();
        (!all.is_empty()).then(|| quote!(#(#all)&&*))
    }

    fn read(&self) -> TokenStream {
        if self.options.skip {
            return quote!(::core::default::Default::default());
        }
        let value = match self.codec() {
            Some(codec) => quote!(::wire::Codec::read(&(#codec), __r)?),
            None => quote!(::wire::Wire::read(__r)?),
        };
        match self.condition() {
            Some(condition) => quote!(if #condition { Some(#value) } else { None }),
            None => value,
        }
    }

    fn write(&self) -> TokenStream {
        let name = &self.name;
        match (self.condition(), self.codec()) {
            _ if self.options.skip => quote!(),
            (Some(condition), codec) => {
                let codec = codec.unwrap_or_else(plain);
                quote!(::wire::support::write_when(#condition, #name, &(#codec), __w);)
            }
            (None, Some(codec)) => quote!(::wire::Codec::write(&(#codec), #name, __w);),
            (None, None) => quote!(::wire::Wire::write(#name, __w);),
        }
    }

    /// Shadows the flag word and the count that describe this field with ones that match it.
    fn correct_earlier_fields(&self) -> TokenStream {
        let name = &self.name;
        let flag = self.options.flag.as_ref().filter(|_| self.options.when.is_none()).map(|(flags, bits)| {
            quote! {
                let mut __flags = *#flags;
                ::wire::support::FlagField::put(&mut __flags, #bits, #name.is_some());
                let #flags = &__flags;
            }
        });
        let count = self.options.count.as_ref().map(|count| {
            let items = if self.condition().is_some() { quote!(#name) } else { quote!(Some(#name)) };
            quote! {
                let mut __count = *#count;
                if let Some(items) = #items {
                    ::wire::support::set_count(&mut __count, items.len(), __w);
                }
                let #count = &__count;
            }
        });
        quote!(#flag #count)
    }
}

fn plain() -> TokenStream {
    quote!(::wire::codec::Plain)
}
