mod animation;
mod collision;
mod ground;
mod island;
mod picking;
mod steering;
mod yard;
