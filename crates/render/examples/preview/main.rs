//! Pictures of the practice world, or of any dats, without a browser.

mod visit;

use std::{path::Path, sync::Arc, time::Instant};

use anyhow::{Context, bail};
use dat::{Dats, Library};
use game::movement::{CameraCommand, Command};
use glam::{Vec2, Vec3};
use practice_world::Recipe;
use render::{Figure, Framing, Gpu, Look, ModelKey, Outfit};
use wire::DataId;

use visit::{Visit, save};

const USAGE: &str = "\
Usage: cargo run -p render --example preview -- [dats=FOLDER] STEP...

A guest enters the world, and then each step is taken in turn:
  '@telepoi tavern'   any line for the chat, such as @teleloc, @create or *wave*
  wait=SECONDS
  time=0.5            the part of the day that has passed
  orbit=RIGHT,DOWN    swings the camera round the character, in degrees
  zoom=DOUBLINGS      takes it further off
  fly=RIGHT,AHEAD,UP  from now on, moves it this many metres from where it would be
  size=WIDTH,HEIGHT
  figure=WHAT,TURN    makes the next picture one of a single object: `me`, a name, or a setup's id such as 0x02000001
  NAME.png            takes a picture";

struct Session {
    visit: Visit,
    size: [u32; 2],
    flight: Vec3,
    figure: Option<(Outfit, Framing)>,
}

fn main() -> anyhow::Result<()> {
    let mut steps = std::env::args().skip(1).peekable();
    let dats = Arc::new(match steps.next_if(|step| step.starts_with("dats=")) {
        Some(step) => Dats::open(Path::new(&step["dats=".len()..]))?,
        None => Recipe::default().records().to_dats()?,
    });
    let population = Recipe::of(&Library::over(dats.clone())).map(Recipe::population);
    steps.peek().context(USAGE)?;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let visit = Visit::new(pollster::block_on(Gpu::open(&instance, None, Some(true)))?, dats, population)?;
    let mut session = Session { visit, size: [960, 540], flight: Vec3::ZERO, figure: None };
    steps.try_for_each(|step| session.take(&step).with_context(|| format!("in the step {step}")))
}

fn numbers<const N: usize>(list: &str) -> anyhow::Result<[f32; N]> {
    let numbers: Vec<f32> = list.split(',').map(str::parse).collect::<Result<_, _>>()?;
    numbers.try_into().ok().with_context(|| format!("it takes {N} numbers"))
}

impl Session {
    fn take(&mut self, step: &str) -> anyhow::Result<()> {
        match step.split_once('=') {
            _ if step.starts_with(['@', '/', '*']) => self.visit.say(step),
            _ if step.ends_with(".png") => {
                self.picture(step).and_then(|rgba| save(Path::new(step), self.size, &rgba))?
            }
            Some(("wait", seconds)) => self.visit.wait(seconds.parse()?),
            Some(("time", fraction)) => self.visit.time_of_day = fraction.parse()?,
            Some(("orbit", angles)) => {
                self.aim(CameraCommand::Orbit(Vec2::from(numbers(angles)?.map(f32::to_radians))))
            }
            Some(("zoom", doublings)) => self.aim(CameraCommand::Zoom(doublings.parse()?)),
            Some(("fly", offset)) => self.flight = numbers(offset)?.into(),
            Some(("size", sides)) => self.size = numbers(sides)?.map(|side| side.clamp(1.0, 4096.0) as u32),
            Some(("figure", what)) => {
                let (what, turn) = what.split_once(',').unwrap_or((what, "0"));
                self.figure =
                    Some((self.outfit(what)?, Framing { turn: turn.parse::<f32>()?.to_radians(), zoom: 0.0 }));
            }
            _ => bail!("there is no such step\n\n{USAGE}"),
        }
        Ok(())
    }

    fn aim(&mut self, command: CameraCommand) {
        self.visit.game.command(Command::Camera(command));
        self.visit.wait(0.7);
    }

    fn outfit(&self, what: &str) -> anyhow::Result<Outfit> {
        if let Some(hex) = what.strip_prefix("0x") {
            let body = ModelKey::object(DataId(u32::from_str_radix(hex, 16)?), Look::default());
            return Ok(Outfit { body, motion_table: DataId::NONE, held: Vec::new() });
        }
        let game = &self.visit.game;
        let named = game.objects().find(|object| object.name().eq_ignore_ascii_case(what)).map(|object| object.id);
        let id = if what == "me" { game.player() } else { named };
        id.and_then(|id| Outfit::of(game, id)).context("nothing here has that name")
    }

    fn picture(&mut self, name: &str) -> anyhow::Result<Vec<u8>> {
        if let Some((outfit, framing)) = self.figure.take() {
            let (Visit { scene, game, .. }, mut figure, mut picture) = (&mut self.visit, Figure::default(), None);
            // Enough rounds for the model to come, and then its finer textures.
            for _ in 0..12 {
                scene.draw_figure(game.library(), &mut figure, &outfit, framing, self.size);
                scene.idle(game.now());
                scene.build_all(game.library());
                scene.gpu().device.poll(wgpu::PollType::wait_indefinitely())?;
                picture = figure.take_picture().or(picture);
            }
            return Ok(picture.context("the dats have no such model")?.1);
        }
        let mut view = self.visit.view(self.size);
        let heading = physics::land::facing(physics::land::heading(view.eye.frame.rotation));
        view.eye.frame.origin += heading * self.flight;
        let picture = self.visit.photograph(&view, self.size)?;
        let Visit { scene, game, .. } = &mut self.visit;
        let mut times = [(); 51].map(|()| {
            let began = Instant::now();
            scene.compose(game.library(), &view, game, self.size, game.now());
            began.elapsed()
        });
        times.sort_unstable();
        println!("{name}: composed in a median of {:.2?}", times[times.len() / 2]);
        println!("{name}: from {} {}, {:?}", view.eye.cell, view.eye.frame.origin.round(), self.visit.scene.counters());
        Ok(picture)
    }
}
