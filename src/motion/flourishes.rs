//! Where the pieces of a flourish go, once the body is posed.

use super::attachment::Posed;
use super::floor::{ROOM, share_in_room};
use super::offsets::FRONT;
use crate::geometry::math::{direction, lerp, sin, smoothstep};
use crate::geometry::{Affine2, Vec2, vec2};
use crate::parts::Attachment;
use crate::parts::{FLOURISH_SIZE, Flourish, View};

/// How a flourish is seen.
pub(super) struct Staging<'a> {
    pub(super) posed: Posed<'a>,
    /// 1 if the hand that leads is toward the right of the picture, and −1 if it is toward the left.
    pub(super) heading: f32,
    /// Which way speed lines trail: below 0 it is coming down, above 0 going up, and at 0 going forward.
    pub(super) rising: f32,
}

const HIDDEN: Affine2 = Affine2::ZERO;

/// A piece with its x along a way, which also scales it.
fn along(at: Vec2, way: Vec2, handed: f32) -> Affine2 {
    Affine2::from_cols(way, way.perp() * handed, at)
}

/// Keeps a piece of some radius in the room.
fn clear(at: Vec2, radius: f32) -> Vec2 {
    let radius = 1.45 * radius * FLOURISH_SIZE;
    at.clamp(vec2(radius - ROOM.x, radius), ROOM - radius)
}

impl Staging<'_> {
    /// Forward, in the picture.
    fn forward(&self) -> Vec2 {
        vec2(self.heading * self.posed.proportions.across(), -self.posed.proportions.toward_us())
    }

    fn at(&self, attachment: Attachment) -> Vec2 {
        self.posed.anchor(attachment).position
    }

    /// A star that pops and dwindles.
    fn burst(&self, at: Vec2, t: f32) -> Affine2 {
        let size = lerp(1.15, 0.45, t);
        along(clear(at, size), direction(t) * size, 1.0)
    }

    /// Each piece, `t` of the way through.
    pub(super) fn place(&self, flourish: Flourish, t: f32) -> [Affine2; 3] {
        let [first, second] = match flourish {
            Flourish::Swoosh | Flourish::Crash => {
                [self.crescent(t), self.burst(self.posed.tip() + self.forward() * 0.08, t)]
            }
            Flourish::Jab => {
                // A bite is seen clear of the jaws.
                let past = if self.posed.proportions.arms[FRONT].is_some() { 0.04 } else { 0.2 };
                let tip = clear(self.posed.tip() + self.forward() * past, 1.0);
                [
                    along(tip - self.forward() * 0.1, self.forward() * lerp(1.0, 0.7, t), 1.0),
                    self.burst(tip, t),
                ]
            }
            Flourish::Dust => {
                let hitbox = self.posed.hitbox();
                let size = 0.5 + 1.9 * t * (1.0 - t) - 0.3 * t;
                [-1.0, 1.0].map(|side| {
                    let x = hitbox.center().x + side * (0.42 * hitbox.size().x + 0.06 + 0.16 * t);
                    Affine2::from_cols(vec2(side * size, 0.0), vec2(0.0, size), vec2(x, 0.0))
                })
            }
            Flourish::Trail => {
                let size = 0.3 + 1.7 * t * (1.0 - t);
                let x = -self.heading * (self.posed.proportions.girth + 0.12 + 0.3 * t);
                [Affine2::from_cols(vec2(-self.heading * size, 0.0), vec2(0.0, size), vec2(x, 0.0)), HIDDEN]
            }
            Flourish::Wind => [self.wind(t), HIDDEN],
            Flourish::Guard => self.guard(t),
            Flourish::Spell => self.spell(t),
            Flourish::Arrow => return self.arrow(t),
            Flourish::Bolt => {
                let tip = clear(self.posed.tip() + self.forward() * 0.05, 0.6);
                let bolt = clear(tip + self.forward() * lerp(0.16, 0.36, t), 0.6);
                [self.burst(tip, 0.4 + t), along(bolt, self.forward() * 0.9, 1.0)]
            }
            Flourish::Speech => {
                let skull = self.posed.proportions.skull;
                let at = self.at(Attachment::Face) + vec2(self.heading * (0.5 * skull.size().x + 0.07), 0.02);
                [along(at, Vec2::X * self.heading * (1.0 + 0.07 * sin(t)), self.heading), HIDDEN]
            }
            Flourish::Twinkle => {
                let size = 0.55 + 1.2 * t * (1.0 - t);
                let hand = match self.posed.proportions.arms[FRONT] {
                    Some(_) => self.at(Attachment::HandLeft),
                    None => self.posed.mouth(),
                };
                [along(clear(hand, 1.4 * size), direction(t) * size, 1.0), HIDDEN]
            }
        };
        [first, second, HIDDEN]
    }

    /// It is centred on the shoulder, and ends at the tip.
    fn crescent(&self, t: f32) -> Affine2 {
        let shoulder = self.posed.shoulder();
        let reach = self.posed.tip() - shoulder;
        let face = self.posed.anchor(Attachment::Face);
        let reach =
            reach.clamp_length_min((face.position.distance(shoulder) + 0.5 * face.size + 0.16).max(0.5));
        let widest = Vec2::splat(reach.length()) * vec2(self.heading, 1.0);
        let reach = reach * share_in_room(shoulder, widest, 0.1) / (5.9 * FLOURISH_SIZE);
        let handed = self.heading * if self.posed.proportions.view == View::Back { -1.0 } else { 1.0 };
        // Seen end on, the sweep is round the waist, and so is an oval.
        let flat = if self.posed.proportions.is_end_on() { 0.8 } else { 1.0 };
        let piece = Affine2::from_cols(reach, reach.perp() * handed * flat * lerp(1.0, 0.75, t), shoulder);
        let lowest =
            shoulder.y - 6.1 * FLOURISH_SIZE * vec2(piece.x_axis.y, piece.y_axis.y).min(Vec2::ZERO).length();
        let kept = (shoulder.y / (shoulder.y - lowest.min(0.0))).clamp(0.0, 1.0);
        Affine2::from_cols(piece.x_axis * vec2(1.0, kept), piece.y_axis * vec2(1.0, kept), shoulder)
    }

    fn wind(&self, t: f32) -> Affine2 {
        let hitbox = self.posed.hitbox();
        let flutter = 0.025 * sin(t);
        if self.rising < 0.0 {
            let at = vec2(hitbox.center().x, (hitbox.max.y + 0.1).min(ROOM.y - 0.36) + flutter);
            return Affine2::from_cols(Vec2::NEG_Y, Vec2::X * 2.0, at);
        }
        if self.rising > 0.0 {
            // They have only the room that the feet have left.
            let room = hitbox.min.y.max(0.0) + 0.06;
            return Affine2::from_cols(Vec2::Y * room / 0.3, Vec2::X * 1.4, vec2(hitbox.center().x, room));
        }
        let way = self.forward();
        let at = clear(hitbox.center() - way * (0.5 * hitbox.size() + flutter), 2.2 * way.y.abs().max(0.45));
        along(at, way * 0.9, 1.0)
    }

    fn guard(&self, t: f32) -> [Affine2; 2] {
        let hitbox = self.posed.hitbox();
        let way = self.forward();
        let height = (0.5 * hitbox.size().y).min(0.52) / (4.0 * FLOURISH_SIZE);
        let hands = [Attachment::HandLeft, Attachment::HandRight].map(|hand| self.at(hand).dot(way));
        let front = hitbox.min.dot(way).max(hitbox.max.dot(way)).max(hands[0].max(hands[1]) + 0.08);
        let (at, across) = match self.posed.proportions.view {
            View::Front => (self.at(Attachment::Chest).with_y(0.16), Vec2::X * 1.1),
            View::Back => (self.at(Attachment::Head), Vec2::X * 1.1),
            _ => (vec2(way.x * (front + 0.02), hitbox.center().y.max(0.4 * height)), Vec2::Y * height),
        };
        let struck = (t - 0.12) / 0.3;
        let spark = if (0.0..1.0).contains(&struck) {
            self.burst(at + way * 0.12 + across * 0.1, struck)
        } else {
            HIDDEN
        };
        [Affine2::from_cols(way, across, at), spark]
    }

    /// It gathers until three quarters of the way through, and is then let go.
    fn spell(&self, t: f32) -> [Affine2; 2] {
        let gone = ((t - 0.75) * 4.0).max(0.0);
        let size = smoothstep(-0.15, 0.5, t);
        let source = match self.posed.proportions.arms[FRONT] {
            Some(_) => self.posed.tip() + vec2(0.0, 0.07 * size),
            None => {
                let overhead = self.at(Attachment::Head) + vec2(0.0, 0.2) + self.forward() * 0.15;
                overhead.lerp(self.posed.mouth() + self.forward() * 0.2, smoothstep(0.62, 0.8, t))
            }
        };
        let at = clear(source + self.forward() * 0.2 * gone, 1.75);
        [
            along(at, direction(-9.0 * t) * size * (1.0 - 0.5 * gone), 1.0),
            along(at, direction(5.0 * t) * size, 1.0),
        ]
    }

    /// The string is drawn until three quarters of the way through.
    fn arrow(&self, t: f32) -> [Affine2; 3] {
        let Some(bow) = self.posed.held() else { return [HIDDEN; 3] };
        let slack = bow.transform_point2(vec2(-0.85, 0.0));
        let way = (bow.translation - slack).normalize_or(self.forward());
        let gone = ((t - 0.75) * 4.0).max(0.0);
        let drawn = smoothstep(0.0, 0.2, t) * f32::from(gone == 0.0);
        let hand = self.at(Attachment::HandLeft);
        let nock =
            slack.lerp(if self.posed.proportions.is_end_on() { slack - way * 0.14 } else { hand }, drawn);
        let [upper, lower] = [2.3, -2.3].map(|y| {
            let run = bow.transform_point2(vec2(-0.85, y)) - nock;
            Affine2::from_cols(run / FLOURISH_SIZE, run.normalize_or(Vec2::Y).perp(), nock)
        });
        let aim = (bow.translation - nock).normalize_or(way);
        let length = if gone > 0.0 { 0.8 } else { (nock.distance(bow.translation) + 0.13).max(0.36) / 0.5 };
        let from = if gone > 0.0 { bow.translation + way * 0.25 * gone } else { nock };
        // Toward us there is little room before the floor.
        let length = if aim.y < -0.5 { length.min(from.y.max(0.0) / 0.5) } else { length };
        [
            upper,
            lower,
            Affine2::from_cols(aim * length, aim.perp() * length.min(1.0), from.with_y(from.y.max(0.0))),
        ]
    }
}
