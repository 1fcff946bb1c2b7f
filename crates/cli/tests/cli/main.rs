#![cfg(test)]

mod dat;
mod serve;
