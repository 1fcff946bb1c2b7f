//! What an animation or a script does at a given moment.

use super::prelude::*;

wire::open_enum! {
    /// The direction of play in which a hook fires.
    pub struct HookDirection(i32) { BACKWARD = -1, BOTH = 0, FORWARD = 1 }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hook {
    pub direction: HookDirection,
    #[serde(flatten)]
    pub kind: HookKind,
}

/// The direction stands between the kind's tag and its fields.
impl Wire for Hook {
    fn read(reader: &mut Reader<'_>) -> wire::Result<Self> {
        let (tag, direction) = reader.read()?;
        Ok(Self { direction, kind: HookKind::read_in(reader, tag)? })
    }

    fn write(&self, writer: &mut Writer) {
        writer.write(&(self.kind.tag(), self.direction));
        self.kind.write_in(writer, self.kind.tag());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Wire, Serialize)]
#[repr(u32)]
#[serde(tag = "type")]
#[wire(context(tag: u32), tag = tag)]
pub enum HookKind {
    NoOp = 0,
    Sound {
        wave: DataId,
    } = 1,
    /// A sound from the object's [`SoundTable`].
    SoundTable {
        sound: u32,
    } = 2,
    Attack {
        part: u32,
        left: Vec2,
        right: Vec2,
        radius: f32,
        height: f32,
    } = 3,
    AnimationDone = 4,
    /// ACE heeds only the low byte of `part`.
    ReplaceObject {
        part: u16,
        #[wire(with = KindId(base::GFX_OBJ))]
        gfx_obj: DataId,
    } = 5,
    Ethereal {
        #[wire(with = Bool32)]
        ethereal: bool,
    } = 6,
    TransparentPart {
        part: u32,
        ramp: Ramp,
    } = 7,
    Luminous {
        ramp: Ramp,
    } = 8,
    LuminousPart {
        part: u32,
        ramp: Ramp,
    } = 9,
    Diffuse {
        ramp: Ramp,
    } = 10,
    DiffusePart {
        part: u32,
        ramp: Ramp,
    } = 11,
    Scale {
        end: f32,
        time: f32,
    } = 12,
    CreateParticle(Emission) = 13,
    DestroyParticle {
        emitter_id: u32,
    } = 14,
    StopParticle {
        emitter_id: u32,
    } = 15,
    NoDraw {
        #[wire(with = Bool32)]
        no_draw: bool,
    } = 16,
    DefaultScript = 17,
    DefaultScriptPart {
        part: u32,
    } = 18,
    /// Starts a [`PhysicsScript`] after up to `pause` seconds.
    CallScript {
        script: DataId,
        pause: f32,
    } = 19,
    Transparent {
        ramp: Ramp,
    } = 20,
    SoundTweaked(SoundEntry) = 21,
    SetOmega {
        axis: Vec3,
    } = 22,
    TextureVelocity {
        speed: Vec2,
    } = 23,
    TextureVelocityPart {
        part: u32,
        speed: Vec2,
    } = 24,
    SetLight {
        #[wire(with = Bool32)]
        lights_on: bool,
    } = 25,
    /// Does nothing while an emitter of the same id lives.
    CreateBlockingParticle(Emission) = 26,
}

/// A value that goes from `start` to `end` in `time` seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Ramp {
    pub start: f32,
    pub end: f32,
    pub time: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Emission {
    /// A [`ParticleEmitter`].
    pub emitter: DataId,
    /// Negative for the object itself.
    pub part: i32,
    pub offset: Frame,
    /// The name by which later hooks stop it.
    pub emitter_id: u32,
}
