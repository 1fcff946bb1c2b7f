mod derive;
mod vectors;
