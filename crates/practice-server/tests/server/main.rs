mod accounts;
mod stage;
mod udp;
