//! A guest's visit to the practice server, on virtual time, with no browser and no network.

use std::{fs::File, path::Path, sync::Arc};

use anyhow::{Context, anyhow};
use dat::{DatKind, Dats, Library};
use game::{ChatCommand, Game, Phase, SessionCommand};
use practice_server::{ClientId, Server};
use practice_world::Population;
use render::{Gpu, Scene, View};

const STEP: f64 = 1.0 / 30.0;

pub struct Visit {
    pub game: Game,
    pub scene: Scene,
    /// The part of the day that has passed.
    pub time_of_day: f64,
    server: Server,
    client: ClientId,
}

impl Visit {
    pub fn new(gpu: Gpu, dats: Arc<Dats>, population: Option<Population>) -> anyhow::Result<Self> {
        let mut server = Server::new(dats.clone(), population, 1);
        let client = server.connect("guest", "guest").map_err(|refusal| anyhow!("refused: {refusal:?}"))?;
        let mut game = Game::new(Library::over(dats.clone()));
        game.connect(
            DatKind::ALL.map(|kind| dats.file(kind).and_then(|dat| dat.iteration().ok()).map_or(0, |it| it.total)),
        );
        let mut visit = Self { game, scene: Scene::new(gpu), time_of_day: 0.38, server, client };
        visit.wait(0.2);
        let character = visit.game.characters().first().context("the guest has no character")?.id;
        visit.game.command(SessionCommand::Enter(character));
        visit.wait(1.0);
        Ok(visit)
    }

    /// Lets time pass, and longer if that is what it takes to leave portal space.
    pub fn wait(&mut self, seconds: f64) {
        let until = self.game.now() + seconds;
        while self.game.now() < until || (self.game.phase() == Phase::Portal && self.game.now() < until + 20.0) {
            self.game.take_messages().into_iter().for_each(|message| self.server.receive(self.client, message));
            let now = self.game.now() + STEP;
            self.server.advance(now);
            self.game.advance(now);
            self.server.take(self.client).into_iter().for_each(|message| self.game.receive(message));
            self.game.take_events().iter().for_each(|event| self.scene.hear(&self.game, event));
            if self.game.player().is_some() {
                self.scene.compose(self.game.library(), &self.view([4, 3]), &self.game, [4, 3], now);
                self.scene.build_all(self.game.library());
            }
        }
    }

    /// Types a line into the chat, and waits for what comes of it.
    pub fn say(&mut self, line: &str) {
        self.game.command(ChatCommand::Submit(line.to_owned()));
        self.wait(0.5);
    }

    pub fn view(&self, [width, height]: [u32; 2]) -> View {
        let calendar = self.game.library().get::<dat::Region>(dat::Region::ID);
        let server_time = calendar
            .map_or(0.0, |it| (self.time_of_day + 1.0) * f64::from(it.time.day_length) - it.time.zero_time_of_year);
        View { server_time, ..View::of(&self.game, width as f32 / height as f32) }
    }

    pub fn photograph(&mut self, view: &View, size: [u32; 2]) -> anyhow::Result<Vec<u8>> {
        self.scene
            .photograph(self.game.library(), view, &self.game, size, self.game.now())
            .context("the GPU gave no picture")
    }
}

pub fn save(path: &Path, [width, height]: [u32; 2], rgba: &[u8]) -> anyhow::Result<()> {
    let file = File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    Ok(encoder.write_header()?.write_image_data(rgba)?)
}
