mod accounts;
mod company;
mod fighting;
mod items;
mod recording;
mod stage;
mod udp;
mod world;
