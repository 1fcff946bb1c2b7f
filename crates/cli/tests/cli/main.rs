#![cfg(test)]

mod dat;
