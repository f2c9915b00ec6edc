//! Drawing on a sheet that is then moved, turned, stretched or mirrored into place.

use super::Sketch;
use super::sketch::REACH;
use crate::Error;
use crate::geometry::{Affine2, Detail, Vec2};

impl Sketch {
    /// Runs `draw`, and moves, turns, stretches or mirrors all that it draws. Calls can be nested.
    ///
    /// Lines, marks and shade go with it, and are cut as finely as their new size needs. To move a shape and
    /// keep the usual line, use [`Path::transformed`](crate::Path::transformed). A transform that is not finite, or that
    /// flattens everything to a line, is an error.
    ///
    /// ```
    /// use menagerie::{Affine2, Color, Path, Size, Sketch, Vec2};
    ///
    /// let whisker = Path::line([[0.1, 0.0]]).quadratic_to([0.3, 0.1], [0.5, 0.0]);
    /// let mut sketch = Sketch::new(1);
    /// for side in [1.0, -1.0] {
    ///     let mirror = Affine2::from_scale(Vec2::new(side, 1.0));
    ///     sketch.transformed(mirror, |sketch| sketch.line(&whisker, Color::ink(), Size::M));
    /// }
    /// assert!(sketch.finish()?.mesh().bounds().center().x.abs() < 0.03);
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    pub fn transformed(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        self.require(
            transform.is_finite() && transform.matrix2.determinant() != 0.0,
            "a transform must be finite, and must not flatten the drawing",
        );
        let start = self.builder.mark();
        let scale = self.scale;
        let stretch = transform.x_axis.length().max(transform.y_axis.length());
        let pixels_per_unit = stretch * self.magnified / self.detail.pixel();
        self.on_sheet(scale, pixels_per_unit, draw, |point| transform.transform_point2(point * scale));

        let placed = self.builder.since(start);
        if !placed.iter().all(|vertex| vertex.position.abs().cmple(Vec2::splat(REACH)).all()) {
            // A shape that is open round this call has still to clip them.
            for vertex in placed {
                vertex.position = Vec2::ZERO;
            }
            self.fail(Error::limit("a transformed point", "10,000 world units from the origin"));
        }
    }

    /// Runs `draw` on a sheet whose origin lands `at` a point and whose world unit is `units` of ours long.
    pub(crate) fn zoomed(&mut self, at: Vec2, units: f32, draw: impl FnOnce(&mut Self)) {
        self.on_sheet(1.0, units / self.scale / self.detail.pixel(), draw, |point| at + point * units);
    }

    /// Runs `draw` at another scale and detail. `place` carries that sheet's world units to the caller's units.
    fn on_sheet(
        &mut self,
        scale: f32,
        pixels_per_unit: f32,
        draw: impl FnOnce(&mut Self),
        place: impl Fn(Vec2) -> Vec2,
    ) {
        let start = self.builder.mark();
        let outer = (self.scale, self.detail, self.magnified);
        self.scale = scale;
        self.detail = Detail::for_scale(pixels_per_unit);
        self.magnified = pixels_per_unit * self.detail.pixel();
        draw(self);
        (self.scale, self.detail, self.magnified) = outer;
        for vertex in self.builder.since(start) {
            vertex.position = place(vertex.position) / self.scale;
        }
    }
}
