//! Puts a scene's triangles on the screen.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::{
    Camera2D, Color, Material, MaterialParams, PipelineParams, ShaderSource, Texture2D,
    clear_background, draw_mesh, gl_use_material, load_material, set_camera,
};

use crate::render::Tessellator;
use crate::window::Window;

/// macroquad's own shader gives texture coordinates low precision, too little to find a glyph on a phone.
const SHADER: ShaderSource = ShaderSource::Glsl {
    vertex: "#version 100
        attribute vec3 position;
        attribute vec2 texcoord;
        attribute vec4 color0;
        uniform mat4 Projection;
        varying highp vec2 place;
        varying lowp vec4 tint;
        void main() {
            gl_Position = Projection * vec4(position, 1.0);
            place = texcoord;
            tint = color0 / 255.0;
        }",
    fragment: "#version 100
        uniform sampler2D Texture;
        varying highp vec2 place;
        varying lowp vec4 tint;
        void main() {
            gl_FragColor = tint * texture2D(Texture, place);
        }",
};

pub struct Painter {
    tessellator: Tessellator,
    material: Material,
    texture: Option<Texture2D>,
}

impl Painter {
    pub fn new() -> Self {
        let over = |source| {
            Some(BlendState::new(
                Equation::Add,
                source,
                BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
            ))
        };
        // The frame must stay opaque, or a browser or a compositor would show through it.
        let color_blend = over(BlendFactor::Value(BlendValue::SourceAlpha));
        let alpha_blend = over(BlendFactor::One);
        let pipeline_params = PipelineParams {
            color_blend,
            alpha_blend,
            ..PipelineParams::default()
        };
        let material = load_material(
            SHADER,
            MaterialParams {
                pipeline_params,
                ..MaterialParams::default()
            },
        );
        Self {
            tessellator: Tessellator::default(),
            material: material.expect("the shader compiles"),
            texture: None,
        }
    }

    pub fn paint(&mut self, window: &Window) {
        let scene = window.scene();
        window.tessellate(&scene, &mut self.tessellator);
        let texture = self.updated_texture();
        clear_background(Color::from_hex(scene.background.0));
        // macroquad would draw in points, and our meshes are in pixels.
        let pixels = window.viewport().pixels;
        set_camera(&Camera2D {
            target: pixels / 2.0,
            zoom: 2.0 / pixels,
            ..Camera2D::default()
        });
        gl_use_material(&self.material);
        for mesh in &mut self.tessellator.meshes {
            mesh.texture = Some(texture.clone());
            draw_mesh(mesh);
        }
    }

    fn updated_texture(&mut self) -> Texture2D {
        let side = self.tessellator.atlas_side();
        self.texture
            .take_if(|texture| texture.width() != f32::from(side));
        let blank = || Texture2D::from_rgba8(side, side, &vec![0; 4 * usize::from(side).pow(2)]);
        let texture = self.texture.get_or_insert_with(blank);
        for ([x, y], image) in self.tessellator.atlas.uploads.drain(..) {
            texture.update_part(&image, x, y, image.width.into(), image.height.into());
        }
        texture.clone()
    }
}
