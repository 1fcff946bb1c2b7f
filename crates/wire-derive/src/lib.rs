//! `#[derive(Wire)]`. The `wire` crate documents its attributes.

mod attributes;
mod fields;

use attributes::{TypeOptions, is_other};
use fields::Layout;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DataEnum, DeriveInput, Error, Result, parse_quote};

#[proc_macro_derive(Wire, attributes(wire))]
pub fn derive_wire(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    syn::parse(input).and_then(|input| expand(&input)).unwrap_or_else(Error::into_compile_error).into()
}

/// The bodies of the two methods, and any further items of the type.
struct Code {
    read: TokenStream,
    write: TokenStream,
    items: TokenStream,
}

fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let options = TypeOptions::parse(&input.attrs)?;
    let Code { read, write, items } = match &input.data {
        Data::Struct(data) => {
            let layout = Layout::new(quote!(Self), &data.fields)?;
            let (pattern, write) = (layout.pattern(), layout.write(0));
            Code { read: layout.read(0), write: quote!(let #pattern = self; #write), items: quote!() }
        }
        Data::Enum(data) => expand_enum(input, data, &options)?,
        Data::Union(_) => return Err(Error::new_spanned(input, "a union has no layout")),
    };

    let name = &input.ident;
    let label = name.to_string();
    let (read_padding, write_padding) = options.align.then(|| (quote!(__r.align()?;), quote!(__w.align();))).unzip();
    let read = quote! {
        let mut __read = || -> ::wire::Result<Self> {
            let __value = #read;
            #read_padding
            Ok(__value)
        };
        __read().map_err(|error| error.within(#label))
    };
    let write = quote!({ #write } #write_padding);

    let mut generics = input.generics.clone();
    let (_, type_generics, where_clause) = input.generics.split_for_impl();
    if options.context.is_empty() {
        generics.type_params_mut().for_each(|parameter| parameter.bounds.push(parse_quote!(::wire::Wire)));
        let (impl_generics, ..) = generics.split_for_impl();
        return Ok(quote! {
            #[automatically_derived]
            #[allow(unused, clippy::all)]
            impl #impl_generics ::wire::Wire for #name #type_generics #where_clause {
                fn read(__r: &mut ::wire::Reader<'_>) -> ::wire::Result<Self> { #read }
                fn write(&self, __w: &mut ::wire::Writer) { #write }
            }
            #items
        });
    }

    generics.params.insert(0, parse_quote!('c));
    let (impl_generics, ..) = generics.split_for_impl();
    let (names, types): (Vec<_>, Vec<_>) = options.context.iter().map(|(name, ty)| (name, ty)).unzip();
    let (names, types) = (quote!((#(#names),*)), quote!((#(#types),*)));
    Ok(quote! {
        #[automatically_derived]
        #[allow(unused, clippy::all)]
        impl #impl_generics ::wire::WireIn<#types> for #name #type_generics #where_clause {
            fn read_in(__r: &mut ::wire::Reader<'_>, #names: #types) -> ::wire::Result<Self> { #read }
            fn write_in(&self, __w: &mut ::wire::Writer, #names: #types) { #write }
        }
        #items
    })
}

fn expand_enum(input: &DeriveInput, data: &DataEnum, options: &TypeOptions) -> Result<Code> {
    let repr = &options.repr;
    let (mut constants, mut reads, mut writes, mut tags, mut names) = (vec![], vec![], vec![], vec![], vec![]);
    let mut unlisted = quote!(return Err(__r.error(::wire::ErrorKind::UnknownTag(__tag as u32))));
    let mut next_tag = quote!(0);

    for (index, variant) in data.variants.iter().enumerate() {
        let name = &variant.ident;
        let layout = Layout::new(quote!(Self::#name), &variant.fields)?;
        let constant = quote::format_ident!("TAG_{index}");
        let value = variant.discriminant.as_ref().map_or(next_tag, |(_, value)| quote!(#value));
        constants.push(quote!(const #constant: #repr = #value;));
        next_tag = quote!(#constant + 1);

        let other = is_other(&variant.attrs)?;
        let (pattern, read, write) = (layout.pattern(), layout.read(other.into()), layout.write(other.into()));
        if other {
            let first =
                layout.first().ok_or_else(|| Error::new_spanned(variant, "`other` needs a field for the tag"))?;
            unlisted = quote!({ let #first = __tag.into(); #read });
            tags.push(quote!(#pattern => (*#first).into()));
        } else {
            reads.push(quote!(#constant => #read));
            tags.push(quote!(Self::#name { .. } => #constant));
        }
        writes.push(quote!(#pattern => { #write }));
        let label = name.to_string();
        names.push(quote!(Self::#name { .. } => #label));
    }

    let (read_tag, write_tag) = match &options.tag {
        None => (quote!(__r.read()?), quote!(__w.write(&self.tag());)),
        Some(tag) => (
            quote!(#tag),
            quote!(if self.tag() != #tag {
                __w.fail(::wire::ErrorKind::Invalid("a variant disagrees with its tag"));
            }),
        ),
    };
    let name = &input.ident;
    let (impl_generics, type_generics, where_clause) = input.generics.split_for_impl();
    Ok(Code {
        read: quote!({
            #(#constants)*
            let __tag: #repr = #read_tag;
            match __tag { #(#reads,)* _ => #unlisted }
        }),
        write: quote!(#write_tag match self { #(#writes)* }),
        items: quote! {
            #[allow(dead_code, unused_variables, clippy::all)]
            impl #impl_generics #name #type_generics #where_clause {
                pub fn tag(&self) -> #repr {
                    #(#constants)*
                    match self { #(#tags,)* }
                }

                pub fn variant_name(&self) -> &'static str {
                    match self { #(#names,)* }
                }
            }
        },
    })
}
