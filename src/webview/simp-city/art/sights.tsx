// What floats or swims round an island. Each is drawn about the middle of its square, at 0, 0.
import type { VNode } from 'preact';
import type { Sight } from './landscapes';
import { PAINT, ROUND } from './scenery';

function Wake({ y, width }: { y: number; width: number }): VNode {
  return (
    <path
      d={`M${-width / 2} ${y}h${width}`}
      {...ROUND}
      stroke={PAINT.surf}
      stroke-width="2.5"
      opacity="0.7"
    />
  );
}

function Duck({ place, fill }: { place: string; fill: string }): VNode {
  return (
    <g transform={place}>
      <path d="M-10-4q6 2 12 0a4.5 4.5 0 1 1 6 0q2 8-7 8t-11-8z" fill={fill} />
      <path d="M9-9l4.5 1.5L9-6z" fill="#f08a3c" />
    </g>
  );
}

function Fish({ place, fill, spot }: { place: string; fill: string; spot: string }): VNode {
  return (
    <g transform={place}>
      <path d="M12 0Q8-8-8-1l-6-4 2 5-2 5 6-4Q8 8 12 0z" fill={fill} />
      <circle cx="4" r="2.6" fill={spot} />
    </g>
  );
}

export const SIGHTS: Readonly<Record<Sight, () => VNode>> = {
  sailboat: () => (
    <>
      <Wake y={19} width={46} />
      <path d="M1-23V8h-18z" fill={PAINT.white} />
      <path d="M4-15V8h13z" fill={PAINT.amber} />
      <path d="M-18 11h37l-7 8h-24z" fill={PAINT.red} />
    </>
  ),
  steamer: () => (
    <>
      <Wake y={17} width={54} />
      <path d="M-6-18h.1M-14-21h.1" {...ROUND} stroke={PAINT.white} stroke-width="6" opacity="0.8" />
      <path d="M-4-13h8v11h-8z" fill={PAINT.red} />
      <path d="M-15-3h28l3 10h-31z" fill={PAINT.cream} />
      <path d="M-10 2h.1M-3 2h.1M4 2h.1M10 2h.1" {...ROUND} stroke={PAINT.blue} stroke-width="3.2" />
      <path d="M-23 7h48l-7 10h-38z" fill="#2b3850" />
    </>
  ),
  trawler: () => (
    <>
      <Wake y={17} width={52} />
      <path d="M-7 6v-25L-22 5M-7-19L10-8" {...ROUND} stroke={PAINT.cream} stroke-width="1.6" />
      <path d="M0-7h13V7H0z" fill={PAINT.white} />
      <path d="M-1-9h16v3H-1zM4-3h7v4H4z" fill="#2b3850" />
      <path d="M-22 7H8l17-4-7 14h-37z" fill={PAINT.red} />
    </>
  ),
  outrigger: () => (
    <>
      <Wake y={19} width={44} />
      <path d="M-6 8q-8-15-7-30q11 9 29 5Q10-2-6 8z" fill={PAINT.cream} />
      <path d="M-11-9q9 6 23 2L9-3q-10 3-19-1z" fill={PAINT.red} />
      <path d="M-23 5q23 7 46 0q-4 9-14 9H-9q-10 0-14-9z" fill={PAINT.wood} />
      <path d="M-7 12l-2 6m16-6l2 6m-23 0h28" {...ROUND} stroke={PAINT.amber} stroke-width="2" />
    </>
  ),
  junk: () => (
    <>
      <Wake y={19} width={48} />
      <path d="M3 7v-30q-17 4-19 30zM7 7v-19q11 4 12 19z" fill={PAINT.red} />
      <path d="M3-13l-12-1M3-6h-16M3 1h-18M7-4h8M7 2h11" stroke="#8c3a30" stroke-width="1.2" />
      <path d="M-23 5l9 5h29l9-3-7 12h-34z" fill={PAINT.wood} />
    </>
  ),
  rowboat: () => (
    <>
      <Wake y={13} width={46} />
      <path d="M-8 4v-6a4.5 4.5 0 0 1 9 0v6z" fill={PAINT.red} />
      <path d="M-11-8l7.5-6L4-8z" fill={PAINT.amber} />
      <path d="M0 0l20-15V9" {...ROUND} stroke={PAINT.cream} stroke-width="1.2" />
      <path d="M-20 3h36q-2 10-11 10h-14q-9 0-11-10z" fill={PAINT.wood} />
    </>
  ),
  whale: () => (
    <>
      <path d="M10-7q0-9-6-9m6 9q0-9 6-9" {...ROUND} stroke={PAINT.surf} stroke-width="2.2" />
      <path d="M-17 12q-4-5-3-11l-6-6 8 2 6-5-3 9q2 6 8 1q8-8 17-7q13 2 12 17z" fill="#22334d" />
      <circle cx="13" cy="5" r="1.4" fill={PAINT.white} />
      <Wake y={13} width={48} />
    </>
  ),
  iceberg: () => (
    <>
      <path d="M-19 12l7-17 6 3 7-15L12-1l4 1 4 12z" fill={PAINT.white} />
      <path d="M1-17L12-1l4 1 4 12H3l2-13z" fill="#c3dcee" />
      <Wake y={13} width={48} />
    </>
  ),
  dolphin: () => (
    <>
      <path
        d="M-17 9q2-15 14-18l-2-6 9 5q10 1 13 9l4 4-7-1L6 0 2 5 1-1q-9 0-15 10l3 4-6-1-4 2z"
        fill="#3f5f8c"
      />
      <Wake y={15} width={40} />
    </>
  ),
  turtle: () => (
    <g transform="rotate(-25)">
      <path d="M0 0h14M5-5L2-13M5 5L2 13M-6-4l-5-4M-6 4l-5 4" {...ROUND} stroke="#c8dc8a" stroke-width="5" />
      <ellipse rx="10.5" ry="8" fill="#3b7a55" />
      <path d="M-5 0l2.5-4h5L5 0 2.5 4h-5z" fill="#63a066" />
    </g>
  ),
  seal: () => (
    <>
      <ellipse cy="8" rx="15" ry="4" fill="none" stroke={PAINT.surf} stroke-width="2" opacity="0.7" />
      <path d="M-8 8V-1a8 8 0 0 1 16 0v9q-8 3-16 0z" fill="#8b93a3" />
      <path d="M-3.5-2h.1M3.5-2h.1M0 2h.1" {...ROUND} stroke="#22283a" stroke-width="2.6" />
    </>
  ),
  ducks: () => (
    <>
      <Duck place="translate(7 -1)" fill={PAINT.white} />
      <Duck place="translate(-12 7) scale(0.6)" fill={PAINT.amber} />
    </>
  ),
  koi: () => (
    <>
      <Fish place="translate(2 -7) rotate(15)" fill="#f0773c" spot={PAINT.white} />
      <Fish place="translate(-2 7) rotate(195)" fill={PAINT.white} spot={PAINT.red} />
    </>
  ),
  lilies: () => (
    <>
      <path d="M-7 6l7-4a8 6 0 1 0 1 5zM10-6l4-4a6 4.5 0 1 0 2 4z" fill={PAINT.lightLeaf} />
      <circle cx="-9" cy="4" r="2.6" fill="#ffd9e3" />
    </>
  ),
  buoy: () => (
    <>
      <g transform="rotate(10)">
        <path d="M-6 3l4-15h4L6 3M-4-3h8" {...ROUND} stroke={PAINT.white} stroke-width="1.8" />
        <circle cy="-14" r="3" fill={PAINT.amber} />
        <path d="M-11 3h22q-1 9-11 9t-11-9z" fill={PAINT.red} />
      </g>
      <path
        d="M-17 10q4 4 8.5 0q4 4 8.5 0q4 4 8.5 0q4 4 8.5 0"
        {...ROUND}
        stroke={PAINT.surf}
        stroke-width="2"
      />
    </>
  ),
};
