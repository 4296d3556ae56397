//! GraphML, SVG and node-link JSON.

use hackenbush_formats::Format::{GraphMl, NodeLink, Svg};

use crate::Seeds;
use crate::reading::{self, options};

const FROM_ELSEWHERE: [&str; 6] = [
    r#"<?xml version="1.0"?><!DOCTYPE graphml><graphml><key id="c" for="edge" attr.name="color">
<default>red</default></key><graph edgedefault="directed"><node id="0"><graph><node id="a&amp;"/>
</graph></node><edge source="0" target="a&#38;"><data key="c"><![CDATA[blue]]></data></edge>
<!-- a --></graph></graphml>"#,
    r##"<graphml><key id="e" for="edge" yfiles.type="edgegraphics"/><key id="n" for="node"
yfiles.type="nodegraphics"/><graph><node id="0"><data key="n"><y:Geometry x="1" y="2" width="3"
height="4"/></data></node><edge source="0" target="0"><data key="e"><y:LineStyle color="#FF0000"/>
</data></edge></graph></graphml>"##,
    r#"<graphml><key id="r" attr.name="r"/><key id="g" attr.name="g"/><key id="b" attr.name="b"/>
<graph><edge source="0" target="1"><data key="r">0</data><data key="g">0</data>
<data key="b">255</data></edge></graph></graphml>"#,
    r#"<svg><metadata>{"format":"hackenbush","version":1,
"edges":[{"from":"0","to":"&lt;","colour":"red"}]}</metadata></svg>"#,
    r#"{"directed":true,"multigraph":true,"graph":{"name":"t"},"nodes":[{"id":[0,1],"ground":true,
"pos":[0,1.5]},{"id":1.0}],"links":[{"source":[0,1],"target":1,"key":0,"color":"navy"}]}"#,
    r#"{"nodes":[{"x":0,"y":0},{"x":1,"y":1}],"edges":[{"source":0,"target":1,"stalk":"BR"}]}"#,
];

/// What holds for every reader.
pub fn check(bytes: &[u8]) {
    for format in [GraphMl, Svg, NodeLink] {
        reading::check(bytes, &options(format));
    }
}

/// The examples, and files in the manner of other programs.
pub fn seeds() -> Seeds {
    [reading::written_examples(&[GraphMl, NodeLink]), FROM_ELSEWHERE.map(Vec::from).into()].concat()
}
