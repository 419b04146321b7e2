// WebGL's constants. As numbers they make a game about 150 bytes smaller than by their names on
// `gl`. The compiler checks each against the platform's own type.

type Gl = WebGL2RenderingContext;

export const ARRAY_BUFFER: Gl['ARRAY_BUFFER'] = 0x8892;
export const BLEND: Gl['BLEND'] = 0xbe2;
export const COLOR_ATTACHMENT0: Gl['COLOR_ATTACHMENT0'] = 0x8ce0;
export const COLOR: Gl['COLOR'] = 0x1800;
export const DST_ALPHA: Gl['DST_ALPHA'] = 0x304;
export const DST_COLOR: Gl['DST_COLOR'] = 0x306;
export const FLOAT: Gl['FLOAT'] = 0x1406;
export const FRAGMENT_SHADER: Gl['FRAGMENT_SHADER'] = 0x8b30;
export const FRAMEBUFFER: Gl['FRAMEBUFFER'] = 0x8d40;
export const LINEAR: Gl['LINEAR'] = 0x2601;
export const LINK_STATUS: Gl['LINK_STATUS'] = 0x8b82;
export const MAX_TEXTURE_SIZE: Gl['MAX_TEXTURE_SIZE'] = 0xd33;
export const ONE: Gl['ONE'] = 1;
export const ONE_MINUS_DST_ALPHA: Gl['ONE_MINUS_DST_ALPHA'] = 0x305;
export const ONE_MINUS_SRC_ALPHA: Gl['ONE_MINUS_SRC_ALPHA'] = 0x303;
export const ONE_MINUS_SRC_COLOR: Gl['ONE_MINUS_SRC_COLOR'] = 0x301;
export const RENDERER: Gl['RENDERER'] = 0x1f01;
export const RGBA: Gl['RGBA'] = 0x1908;
export const RGBA8: Gl['RGBA8'] = 0x8058;
export const SCISSOR_TEST: Gl['SCISSOR_TEST'] = 0xc11;
export const SRC_ALPHA: Gl['SRC_ALPHA'] = 0x302;
export const STREAM_DRAW: Gl['STREAM_DRAW'] = 0x88e0;
export const TEXTURE0: Gl['TEXTURE0'] = 0x84c0;
export const TEXTURE_2D: Gl['TEXTURE_2D'] = 0xde1;
export const TEXTURE_MIN_FILTER: Gl['TEXTURE_MIN_FILTER'] = 0x2801;
export const TRIANGLE_STRIP: Gl['TRIANGLE_STRIP'] = 5;
export const UNMASKED_RENDERER: WEBGL_debug_renderer_info['UNMASKED_RENDERER_WEBGL'] = 0x9246;
export const UNPACK_PREMULTIPLY_ALPHA_WEBGL: Gl['UNPACK_PREMULTIPLY_ALPHA_WEBGL'] = 0x9241;
export const UNPACK_SKIP_PIXELS: Gl['UNPACK_SKIP_PIXELS'] = 0xcf4;
export const UNPACK_SKIP_ROWS: Gl['UNPACK_SKIP_ROWS'] = 0xcf3;
export const UNSIGNED_BYTE: Gl['UNSIGNED_BYTE'] = 0x1401;
export const VERTEX_SHADER: Gl['VERTEX_SHADER'] = 0x8b31;
export const ZERO: Gl['ZERO'] = 0;
