mod aliases;
mod bad_input;
mod building;
mod fields;
mod lines;
mod options;
mod vectors;
