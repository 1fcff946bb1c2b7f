//! Records to meshes, textures, icons, layouts and sounds.
