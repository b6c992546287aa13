// Rewrites Tiled's XML in the shape of its JSON, so that one reader serves both. Numbers are left as text.
import { XMLParser, XMLValidator } from 'fast-xml-parser';

interface Element {
  readonly tag: string;
  readonly attributes: Record<string, string>;
  readonly children: Element[];
  readonly text: string;
}

type Fields = Record<string, unknown>;

const ATTRIBUTES = ':@';
const TEXT = '#text';
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function elementsOf(nodes: Fields[]): Element[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ATTRIBUTES) ?? TEXT;
    if (tag === TEXT) return [];
    const inside = node[tag] as Fields[];
    const attributes = (node[ATTRIBUTES] ?? {}) as Element['attributes'];
    return {
      tag,
      attributes,
      children: elementsOf(inside),
      text: inside.map((one) => one[TEXT] ?? '').join(''),
    };
  });
}

function all(parent: Element | undefined, tag: string): Element[] {
  return parent?.children.filter((child) => child.tag === tag) ?? [];
}

function first(parent: Element | undefined, tag: string): Element | undefined {
  return parent?.children.find((child) => child.tag === tag);
}

function propertiesOf(owner: Element): { name: string; value: unknown }[] {
  return all(first(owner, 'properties'), 'property').map((property) => ({
    name: property.attributes.name,
    value: propertyValue(property),
  }));
}

function propertyValue(property: Element): unknown {
  const { type, value = property.text } = property.attributes;
  if (type === 'class')
    return Object.fromEntries(propertiesOf(property).map((member) => [member.name, member.value]));
  if (type === 'list') return all(property, 'item').map(propertyValue);
  if (type === 'bool') return value === 'true';
  return ['int', 'float', 'object'].includes(type) ? Number(value) : value;
}

/** An element's attributes, properties and image. */
function fieldsOf(element: Element): Fields {
  const image = first(element, 'image')?.attributes;
  const { source = '', width, height, trans } = image ?? {};
  const picture = image && { image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
  return { ...element.attributes, properties: propertiesOf(element), ...picture };
}

function objectOf(object: Element): Fields {
  const fields = fieldsOf(object);
  for (const { tag, attributes, text } of object.children) {
    if (['ellipse', 'point', 'capsule'].includes(tag)) fields[tag] = true;
    if (tag === 'text') fields.text = { text };
    if (tag !== 'polygon' && tag !== 'polyline') continue;
    const pairs = attributes.points?.match(/\S+/g)?.map((pair) => pair.split(','));
    fields[tag] = pairs?.map(([x, y]) => ({ x, y })) ?? [];
  }
  return fields;
}

function dataOf(data: Element): Fields {
  const { attributes, text } = data;
  if (attributes.encoding === 'csv') return { data: text.match(/[^\s,]+/g)?.map(Number) ?? [] };
  if (attributes.encoding) return { ...attributes, data: text };
  return { data: all(data, 'tile').map((tile) => Number(tile.attributes.gid ?? 0)) };
}

function layersOf(parent: Element): Fields[] {
  return parent.children
    .filter(({ tag }) => LAYER_TYPES.has(tag))
    .map((layer) => {
      const data = first(layer, 'data');
      const contents = { layers: layersOf(layer), objects: all(layer, 'object').map(objectOf) };
      return { ...fieldsOf(layer), ...contents, ...(data && dataOf(data)), type: LAYER_TYPES.get(layer.tag) };
    });
}

function tilesetOf(tileset: Element): Fields {
  const tiles = all(tileset, 'tile').map((tile) => ({
    ...fieldsOf(tile),
    animation: all(first(tile, 'animation'), 'frame').map((frame) => frame.attributes),
  }));
  return { ...fieldsOf(tileset), tileoffset: first(tileset, 'tileoffset')?.attributes, tiles };
}

/** Reads a map, a tileset or a template. */
export function tiledFromXml(xml: string): Fields {
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) throw new Error(`Line ${verdict.err.line} is not valid XML. ${verdict.err.msg}`);
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    trimValues: false,
    ignorePiTags: true,
    ignoreDeclaration: true,
    htmlEntities: true,
  });
  const [root] = elementsOf(parser.parse(xml));
  const tilesets = all(root, 'tileset').map(tilesetOf);
  if (root?.tag === 'map') return { ...fieldsOf(root), tilesets, layers: layersOf(root) };
  if (root?.tag === 'tileset') return tilesetOf(root);
  if (root?.tag === 'template') return { tileset: tilesets[0], object: all(root, 'object').map(objectOf)[0] };
  throw new Error(`It was not saved by Tiled: it begins with <${root?.tag}>.`);
}
