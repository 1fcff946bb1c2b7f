mod animation;
mod collision;
mod ground;
mod picking;
mod steering;
mod yard;
