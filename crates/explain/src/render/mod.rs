//! Explanations as figures, pages and web pages.

mod figure;
mod html;
mod latex;
mod pages;
