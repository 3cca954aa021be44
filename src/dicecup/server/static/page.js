var n$1, t$3, r$2, i$2, f$3, u$2, o$3, e$2, l$2, c$2, a$3, s$2, h$2 = /* @__PURE__ */ Symbol.for("pv"), p$2 = {}, y$2 = [], v$2 = /^m(i|n|o|s|text|space)$/, w$2 = Array.isArray, d$2 = y$2.slice, _$3 = Object.assign;
function g$2(n2) {
  n2 && n2.parentNode && n2.remove();
}
function k$2(n2, t2, r2) {
  var i2, f2, u2, o2 = {}, e2 = arguments.length;
  for (u2 in t2) "key" == u2 ? i2 = t2[u2] : "ref" == u2 && "function" != typeof n2 ? f2 = t2[u2] : o2[u2] = t2[u2];
  return e2 > 2 && (o2.children = e2 > 3 ? d$2.call(arguments, 2) : r2), m$3(n2, o2, i2, f2, null);
}
function m$3(r2, i2, f2, u2, o2) {
  var e2 = { type: r2, props: i2, key: f2, ref: u2, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h$2, __v: o2 || ++t$3, __i: -1, __u: 0 };
  return !o2 && n$1.vnode && n$1.vnode(e2), e2;
}
function $(n2) {
  return n2.children;
}
function x$2(n2, t2) {
  this.props = n2, this.context = t2, this.__g = 0;
}
function S$2(n2, t2) {
  if (null != t2) {
    for (var r2; t2 < n2.__k.length; t2++) if ((r2 = n2.__k[t2]) && r2.__e) return r2.__e;
    if ("function" != typeof n2.type || n2.props.__P) return null;
  }
  return n2.__ && S$2(n2.__, n2.__i + 1);
}
function C$2(t2) {
  (8 & t2.__g || (t2.__g |= 8, i$2.push(t2), u$2++)) && f$3 == n$1.debounceRendering || ((f$3 = n$1.debounceRendering) || queueMicrotask)(j$2);
}
function j$2() {
  try {
    for (var t2, r2, e2, l2, c2, a2, s2, p2 = 1; i$2.length; ) if (n$1.__k && n$1.__k(), i$2.length > p2 && i$2.sort(o$3), t2 = i$2.shift(), p2 = i$2.length, t2 && 8 & t2.__g && (c2 = t2.__P) && (l2 = (r2 = t2.__v).__e, a2 = [], s2 = [], (e2 = _$3({ constructor: h$2 }, r2)).__v = r2.__v + 1, n$1.vnode && n$1.vnode(e2), N(c2, e2, r2, t2.__n, c2.namespaceURI, 32 & r2.__u ? [l2] : null, a2, l2 || S$2(r2), 32 & r2.__u, s2), e2.__v = r2.__v, e2.__.__k[e2.__i] = e2, B$1(a2, e2, s2), r2.__ = r2.__e = null, e2.__e != l2)) for (; (e2 = e2.__) && e2.__c && !e2.props.__P; ) e2.__e = null, e2.__k.some(function(n2) {
      return n2 && (e2.__e = n2.__e);
    });
  } finally {
    (u$2 = i$2.length) && (f$3 || queueMicrotask)(j$2);
  }
}
function L(n2, t2, r2, i2, f2, u2, o2, e2, l2, c2, a2) {
  var s2, h2, v2, d2, _2, g2, k2, b2 = i2.__k || y$2;
  for (w$2(t2) || (t2 = [t2]), l2 = H(r2, t2, b2, l2, g2 = t2.length), s2 = 0; s2 < g2; s2++) null != (v2 = r2.__k[s2]) && (h2 = ~v2.__i && b2[v2.__i] || p$2, v2.__i = s2, k2 = N(n2, v2, h2, f2, u2, o2, e2, l2, c2, a2), d2 = v2.__e, (h2.ref != v2.ref || 8 & h2.__u) && (h2.ref && E(h2.ref, null, v2, h2), v2.ref && a2.push(v2.ref, v2.__c || d2, v2)), _2 = _2 || d2, !(4 & v2.__u) || v2.__v && l2 && l2 == h2.__e && "function" == typeof v2.type ? "function" == typeof v2.type && void 0 !== k2 ? l2 = k2 : d2 && (l2 = d2.nextSibling) : l2 = I(v2, l2, n2, !h2.__v), h2.__ && (h2.__ = h2.__e = null), v2.__u &= -21);
  return r2.__e = _2, l2;
}
function H(n2, t2, r2, i2, f2) {
  var u2, o2, e2, l2, c2, a2, s2, p2, y2, v2 = r2.length, d2 = v2, _2 = 0, g2 = 0, k2 = n2.__k = Array(f2);
  for (u2 = 0; u2 < f2; u2++) null != (o2 = t2[u2]) && "boolean" != typeof o2 && "function" != typeof o2 ? ("object" != typeof o2 || o2.constructor === String ? o2 = k2[u2] = m$3(null, o2) : w$2(o2) ? o2 = k2[u2] = m$3($, { children: o2 }) : o2.constructor === h$2 && o2.__b ? o2 = k2[u2] = m$3(o2.type, o2.props, o2.key, o2.ref, o2.__v) : k2[u2] = o2, l2 = u2 + _2, o2.__ = n2, o2.__b = n2.__b + 1, e2 = null, ~(c2 = o2.__i = A$2(o2, r2, l2, d2)) && (d2--, (e2 = r2[c2]) && (e2.__u |= 2)), e2 && e2.__v ? (o2.__u |= 16, c2 == l2 - 1 ? _2-- : c2 == l2 + 1 ? _2++ : c2 != l2 && (c2 > l2 ? _2-- : _2++, g2 = 1)) : (~c2 || (f2 > v2 ? _2-- : f2 < v2 && _2++), "function" != typeof o2.type && (o2.__u |= 4))) : k2[u2] = null;
  if (g2) {
    for (a2 = [], s2 = [], u2 = 0; u2 < f2; u2++) if ((o2 = k2[u2]) && 16 & o2.__u) {
      for (_2 = 0, p2 = a2.length; _2 < p2; ) a2[y2 = _2 + p2 >> 1] < o2.__i ? _2 = y2 + 1 : p2 = y2;
      a2[_2] = o2.__i, s2[u2] = _2 + 1;
    }
    for (_2 = a2.length; u2--; ) s2[u2] && (s2[u2] == _2 ? _2-- : k2[u2].__u |= 4);
  }
  if (d2) for (u2 = 0; u2 < v2; u2++) !(e2 = r2[u2]) || 2 & e2.__u || (e2.__e == i2 && (i2 = S$2(e2)), F$1(e2, e2));
  return i2;
}
function I(n2, t2, r2, i2) {
  var f2, u2, o2, e2, l2;
  if ("function" == typeof n2.type) {
    if (n2.props.__P) return t2;
    if (f2 = n2.__k) for (u2 = 0; u2 < f2.length; u2++) (o2 = f2[u2]) && (o2.__ = n2, t2 = I(o2, t2, r2, false));
    return t2;
  }
  for (t2 && !t2.parentNode && (t2 = S$2(n2)) && !t2.parentNode && (t2 = null), e2 = n2.__e, l2 = t2; l2 && 8 == l2.nodeType; ) l2 = l2.nextSibling;
  for (e2 != l2 && (!i2 && r2.moveBefore && e2.parentNode ? r2.moveBefore(e2, t2) : r2.insertBefore(e2, t2 || null)), t2 = e2; (t2 = t2 && t2.nextSibling) && 8 == t2.nodeType && !t2.data.startsWith("$s"); ) ;
  return t2;
}
function A$2(n2, t2, r2, i2) {
  var f2, u2 = n2.key, o2 = n2.type, e2 = t2[r2], l2 = e2 && !(2 & e2.__u);
  if (null === e2 && null == u2 || l2 && u2 == e2.key && o2 == e2.type) return r2;
  if (i2 > (l2 ? 1 : 0)) {
    for (f2 = r2 - 1; f2 >= 0; f2--) if ((e2 = t2[f2]) && !(2 & e2.__u) && u2 == e2.key && o2 == e2.type) return f2;
    for (f2 = r2 + 1; f2 < t2.length; f2++) if ((e2 = t2[f2]) && !(2 & e2.__u) && u2 == e2.key && o2 == e2.type) return f2;
  }
  return -1;
}
function O$2(n2, t2, r2) {
  null == r2 && (r2 = ""), "-" == t2[0] ? n2.setProperty(t2, r2) : n2[t2] = r2;
}
function P$1(n2, t2, r2, i2, f2) {
  var u2, o2;
  if ("style" == t2) if ("string" == typeof r2) n2.style.cssText = r2;
  else {
    if ("string" == typeof i2 && (n2.style.cssText = i2 = ""), i2) for (t2 in i2) r2 && t2 in r2 || O$2(n2.style, t2);
    if (r2) for (t2 in r2) i2 && r2[t2] === i2[t2] || O$2(n2.style, t2, r2[t2]);
  }
  else if ("o" == t2[0] && "n" == t2[1]) "function" != typeof r2 && (r2 = null), (n2.__e || (n2.__e = {}))[t2] = r2, r2 && "function" == typeof i2 || (o2 = a$3[t2] || (a$3[t2] = T$1(t2)), (n2.__a || (n2.__a = {}))[t2] = c$2, u2 = t2 != (t2 = t2.replace(l$2, "$1")), (t2 = t2.slice(2))[0] < "a" && (t2 = t2.toLowerCase()), r2 ? n2.addEventListener(t2, o2, u2) : n2.removeEventListener(t2, o2, u2));
  else {
    if ("http://www.w3.org/2000/svg" == f2) t2 = t2.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if ("width" != t2 && "height" != t2 && "href" != t2 && "list" != t2 && "form" != t2 && "tabIndex" != t2 && "download" != t2 && "rowSpan" != t2 && "colSpan" != t2 && "role" != t2 && "popover" != t2 && t2 in n2) try {
      return void (n2[t2] = null == r2 ? "" : r2);
    } catch (n3) {
    }
    if ("function" == typeof r2) return;
    null == r2 || false === r2 && "-" != t2[4] ? n2.removeAttribute(t2) : n2.setAttribute(t2, "popover" == t2 && 1 == r2 ? "" : r2);
  }
}
function T$1(t2) {
  return function(r2) {
    var i2 = this.__e;
    if (i2) {
      if (i2 = i2[t2], null == r2[e$2]) r2[e$2] = c$2++;
      else if (r2[e$2] < this.__a[t2]) return;
      return i2(n$1.event ? n$1.event(r2) : r2);
    }
  };
}
function N(t2, r2, i2, f2, u2, o2, e2, l2, c2, a2) {
  var s2, p2, v2, w2, d2, k2, b2, m2, M, C2, j2, H2, I2, q2, A2, O2, P2, T2, N2 = r2.type;
  if (r2.constructor !== h$2) return null;
  128 & i2.__u && (c2 = 32 & i2.__u, s2 = i2.__c.__z) && (r2.__u |= c2, p2 = o2 = [], 8 == s2.nodeType ? l2 = V(s2, o2) : o2.push(s2), l2 = o2[0] || l2), (s2 = n$1.__b) && s2(r2);
  n: if ("function" == typeof N2) {
    v2 = e2.length;
    try {
      if (m2 = r2.props, M = (s2 = N2.prototype) && s2.render, C2 = (s2 = N2.contextType) && f2[s2.__c], j2 = s2 ? C2 ? C2.props.value : s2.__ : f2, (w2 = i2.__c) ? (r2.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r2.__c = w2 = new N2(m2, j2) : (r2.__c = w2 = new x$2(m2, j2), w2.constructor = N2, w2.render = G), C2 && C2.sub(w2), w2.state || (w2.state = {}), w2.__n = f2, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _$3({}, w2.__s)), _$3(w2.__s, N2.getDerivedStateFromProps(m2, w2.__s)))), d2 = w2.props, k2 = w2.state, w2.__v = r2, i2.__c) {
        if (m2 !== d2 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m2, j2), r2.__v == i2.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m2, w2.__s, j2)) {
          r2.__v != i2.__v && (w2.props = m2, w2.state = w2.__s, w2.__g &= -9), r2.__e = i2.__e, r2.__k = i2.__k, r2.__k.some(function(n2) {
            n2 && (n2.__ = r2);
          }), y$2.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e2.push(w2), l2 = S$2(i2);
          break n;
        }
        w2.componentWillUpdate && w2.componentWillUpdate(m2, w2.__s, j2), M && w2.componentDidUpdate && w2.__h.push(function() {
          w2.componentDidUpdate(d2, k2, b2);
        });
      } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
      w2.context = j2, w2.props = m2, w2.__P = t2, w2.__g &= -5, H2 = n$1.__r, I2 = M ? 1 : 25;
      do {
        w2.__g &= -9, H2 && H2(r2), s2 = w2.render(w2.props, w2.state = w2.__s, w2.context);
      } while (8 & w2.__g && --I2);
      M && (y$2.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f2 = _$3({}, f2, w2.getChildContext())), M && i2.__c && w2.getSnapshotBeforeUpdate && (b2 = w2.getSnapshotBeforeUpdate(d2, k2)), q2 = s2 && s2.type === $ && null == s2.key ? s2.props.children : s2, m2.__P && (s2 = l2, u2 = (t2 = m2.__P).namespaceURI, c2 = o2 = null, i2.props && i2.props.__P != t2 && (i2.__k.some(function(n2) {
        n2 && F$1(n2, n2);
      }), i2.__k = null), l2 = i2.__k && S$2(i2, 0)), l2 = L(t2, q2, r2, i2, f2, u2, o2, e2, l2, c2, a2), m2.__P && (r2.__e = null, l2 = s2), r2.__u &= -161, p2 && p2.some(g$2), w2.__h.length && e2.push(w2), 1 & w2.__g && (w2.__g &= -4);
    } catch (t3) {
      if (e2.length = v2, r2.__v = null, c2 || o2) if (t3 && t3.then) {
        if (r2.__u |= 128 | c2, o2) {
          for (~(P2 = o2.indexOf(l2 || void 0)) || (P2 = o2.length); (T2 = o2[P2 - 1]) && 8 == T2.nodeType; ) P2--;
          for (; P2 < o2.length; P2++) if (T2 = o2[P2]) if (o2[P2] = null, A2) {
            if (T2 == O2) break;
          } else {
            if (8 != T2.nodeType) break;
            T2.data.startsWith("$s") && (O2 = V(A2 = T2));
          }
        }
        if (!A2) {
          for (; l2 && 8 == l2.nodeType && l2.nextSibling; ) l2 = l2.nextSibling;
          A2 = l2;
        }
        (s2 = V(A2 = r2.__c.__z || (r2.__c.__z = A2))) ? (r2.__e = A2, l2 = s2) : r2.__e = l2, l2 = l2 && l2.nextSibling;
      } else o2 && o2.some(g$2);
      else r2.__e = i2.__e;
      r2.__k || (r2.__k = i2.__k || []), r2.__k.some(function(n2) {
        n2 && (n2.__ = r2);
      }), t3 && t3.then || z$1(r2), (s2 = i2.__c) && s2.__v != r2 && ((r2.__c = s2).__v = r2), n$1.__e(t3, r2, i2);
    }
  } else l2 = r2.__e = D$1(i2.__e, r2, i2, f2, u2, o2, e2, c2, a2, t2);
  return (s2 = n$1.diffed) && s2(r2), l2;
}
function V(n2, t2) {
  if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r2 = 1; n2 = n2.nextSibling; ) {
    if (8 == n2.nodeType) {
      if (n2.data.startsWith("$s")) r2++;
      else if (n2.data.startsWith("/$s") && !--r2) return n2;
    }
    t2 && t2.push(n2);
  }
}
function z$1(n2) {
  n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z$1));
}
function B$1(t2, r2, i2) {
  for (var f2 = 0; f2 < i2.length; ) E(i2[f2++], i2[f2++], i2[f2++]);
  n$1.__c && n$1.__c(r2, t2), t2.some(function(r3) {
    try {
      t2 = r3.__h, r3.__h = [], t2.some(function(n2) {
        n2.call(r3);
      });
    } catch (t3) {
      n$1.__e(t3, r3.__v);
    }
  });
}
function D$1(t2, r2, i2, f2, u2, o2, e2, l2, c2, a2) {
  var s2, h2, y2, w2, _2, k2, b2, m2, M = i2.props || p$2, $2 = r2.props, x2 = r2.type;
  if ("svg" == x2 ? u2 = "http://www.w3.org/2000/svg" : "math" == x2 ? u2 = "http://www.w3.org/1998/Math/MathML" : u2 || (u2 = "http://www.w3.org/1999/xhtml"), o2) {
    for (s2 = 0; s2 < o2.length; s2++) if ((_2 = o2[s2]) && (x2 ? _2.localName == x2 : 3 == _2.nodeType)) {
      t2 = _2, o2[s2] = null;
      break;
    }
  }
  if (!t2) {
    if (m2 = a2.ownerDocument || document, !x2) return m2.createTextNode($2);
    t2 = m2.createElementNS(u2, x2, $2.is ? $2 : a2), l2 && (n$1.__m && n$1.__m(r2, o2), l2 = false), o2 = null;
  }
  if (x2) {
    if (a2 = "template" == x2 && t2.content || t2, o2 = "textarea" == x2 && null != $2.defaultValue ? null : o2 && d$2.call(a2.childNodes), !l2 && o2) for (M = {}, s2 = 0; s2 < t2.attributes.length; s2++) M[(_2 = t2.attributes[s2]).name] = _2.value;
    for (s2 in M) _2 = M[s2], "dangerouslySetInnerHTML" == s2 ? y2 = _2 : "children" == s2 || s2 in $2 || "value" == s2 && "defaultValue" in $2 || "checked" == s2 && "defaultChecked" in $2 || P$1(t2, s2, null, _2, u2);
    for (s2 in $2) _2 = $2[s2], "children" == s2 ? w2 = _2 : "dangerouslySetInnerHTML" == s2 ? h2 = _2 : "value" == s2 ? k2 = _2 : "checked" == s2 ? b2 = _2 : l2 && "function" != typeof _2 || M[s2] === _2 || P$1(t2, s2, _2, M[s2], u2);
    h2 ? (l2 || y2 && (h2.__html == y2.__html || h2.__html == t2.innerHTML) || (t2.innerHTML = h2.__html), r2.__k = []) : (y2 && (t2.textContent = ""), ("foreignObject" == x2 || "http://www.w3.org/1998/Math/MathML" == u2 && v$2.test(x2)) && (u2 = "http://www.w3.org/1999/xhtml"), L(a2, w2, r2, i2, f2, u2, o2, e2, o2 ? o2[0] : i2.__k && S$2(i2, 0), l2, c2), o2 && o2.some(g$2)), l2 && "textarea" != x2 || (s2 = "value", "progress" == x2 && null == k2 ? t2.removeAttribute(s2) : null == k2 || k2 === t2[s2] && ("progress" != x2 || k2) || P$1(t2, s2, k2, M[s2], u2), s2 = "checked", null != b2 && b2 != t2[s2] && P$1(t2, s2, b2, M[s2], u2));
  } else M === $2 || l2 && t2.data == $2 || (t2.data = $2);
  return t2;
}
function E(t2, r2, i2, f2) {
  try {
    "function" == typeof t2 ? r2 ? r2.__x = t2(r2) || 1 : f2 && (f2 = f2.__c || f2.__e) && (r2 = f2.__x) && (f2.__x = null, "function" == typeof r2 ? r2() : t2(null)) : t2.current = r2;
  } catch (t3) {
    n$1.__e(t3, i2);
  }
}
function F$1(t2, r2, i2) {
  var f2, u2, o2, e2;
  if (n$1.unmount && n$1.unmount(t2), !(f2 = t2.ref) || f2.current && f2.current != t2.__e || E(f2, null, r2, t2), f2 = t2.__c) {
    if (f2.componentWillUnmount) try {
      f2.componentWillUnmount();
    } catch (t3) {
      n$1.__e(t3, r2);
    }
    f2.__P = f2.__n = null;
  }
  if (f2 = t2.__k) for (e2 = 0; e2 < f2.length; e2++) f2[e2] && F$1(f2[e2], r2, "function" != typeof t2.type || i2 && !t2.props.__P);
  i2 || ((f2 = t2.__c) && (f2 = f2.__z) && (u2 = V(f2, o2 = [])) && (f2 == t2.__e && o2.some(g$2), g$2(u2), g$2(f2)), g$2(t2.__e)), t2.__e = t2.__c = t2.__ = null;
}
function G(n2, t2, r2) {
  return this.constructor(n2, r2);
}
function J(t2, r2) {
  var i2, f2, u2, o2;
  n$1.__ && n$1.__(t2, r2), 9 == r2.nodeType && (r2 = r2.documentElement), f2 = (i2 = t2 && 32 & t2.__u) ? null : r2.__k, r2.__k = m$3($, { children: [t2] }), u2 = [], o2 = [], N(r2, r2.__k, f2 || p$2, p$2, r2.namespaceURI, f2 ? null : r2.firstChild ? d$2.call(r2.childNodes) : null, u2, f2 ? f2.__e : r2.firstChild, i2, o2), B$1(u2, r2.__k, o2), r2.__k.props.children = null;
}
function Q(n2) {
  function t2(n3) {
    var r2, i2;
    return this.getChildContext || (r2 = /* @__PURE__ */ new Set(), (i2 = {})[t2.__c] = this, this.getChildContext = function() {
      return i2;
    }, this.shouldComponentUpdate = function(n4) {
      this.props.value != n4.value && r2.forEach(function(n5) {
        n5.__g |= 4, C$2(n5);
      });
    }, this.sub = function(n4) {
      r2.add(n4);
      var t3 = n4.componentWillUnmount;
      n4.componentWillUnmount = function() {
        r2.delete(n4), t3 && t3.call(n4);
      };
    }), n3.children;
  }
  return t2.__c = "__cC" + s$2++, t2.__ = n2, t2.Provider = (t2.Consumer = function(n3, t3) {
    return n3.children(t3);
  }).contextType = t2, t2;
}
function R(n2) {
  return n2.children;
}
function U(n2, t2) {
  return m$3(R, { __P: t2, children: n2 });
}
n$1 = { __e: function(n2, t2, r2, i2) {
  for (var f2, o2, e2; t2 = t2.__; ) if ((f2 = t2.__c) && (t2 = f2.__v) && !(1 & f2.__g)) {
    f2.__g |= 4;
    try {
      if ((e2 = (o2 = f2.constructor) && o2.getDerivedStateFromError) && f2.setState(o2.getDerivedStateFromError(n2)), f2.componentDidCatch && (f2.componentDidCatch(n2, i2 || {}), e2 = 1), e2 && 8 & f2.__g) return void (f2.__g |= 2);
    } catch (t3) {
      n2 = t3;
    }
  }
  throw u$2 = 0, n2;
} }, t$3 = 0, r$2 = function(n2) {
  return null != n2 && n2.constructor === h$2;
}, x$2.prototype.setState = function(n2, t2) {
  var r2 = this.__s;
  r2 && r2 != this.state || (r2 = this.__s = _$3({}, this.state)), "function" == typeof n2 && (n2 = n2(_$3({}, r2), this.props)), n2 && (_$3(r2, n2), this.__v && (t2 && this.__k.push(t2), C$2(this)));
}, x$2.prototype.forceUpdate = function(n2) {
  this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C$2(this));
}, x$2.prototype.render = $, i$2 = [], u$2 = 0, o$3 = function(n2, t2) {
  return n2.__v.__b - t2.__v.__b;
}, e$2 = /* @__PURE__ */ Symbol(), l$2 = /(PointerCapture)$|Capture$/i, c$2 = 0, a$3 = {}, s$2 = 0;
var f$2 = /* @__PURE__ */ Symbol.for("pv"), o$2 = 0;
function a$2(t2, e2, n2, u2, a2, i2) {
  e2 || (e2 = {});
  var c2, l2, p2 = e2;
  if ("ref" in p2 && "function" != typeof t2) for (l2 in p2 = {}, e2) "ref" == l2 ? c2 = e2[l2] : p2[l2] = e2[l2];
  var s2 = { type: t2, props: p2, key: n2, ref: c2, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f$2, __v: --o$2, __i: -1, __u: 0 };
  return n$1.vnode && n$1.vnode(s2), s2;
}
var t$2, r$1, u$1, o$1 = Object.is, i$1 = 0, f$1 = [], c$1 = [], e$1 = n$1, a$1 = e$1.__r, v$1 = e$1.diffed, l$1 = e$1.__c, h$1 = e$1.unmount;
function m$2(n2) {
  var u2 = t$2++;
  e$1.__h && e$1.__h(r$1, u2, i$1 || n2), i$1 = 0;
  var o2 = r$1.__H || (r$1.__H = { __: [], __h: [] });
  return o2.__[u2] || (o2.__[u2] = {});
}
function s$1(n2) {
  return i$1 = 1, p$1(D, n2);
}
function p$1(n2, t2, u2) {
  var i2, f2 = m$2(2);
  return f2.t = n2, f2.__c || (f2.__ = [D(void 0, t2), function(n3) {
    var t3 = (f2.__N || f2.__)[0], r2 = f2.t(t3, n3);
    o$1(t3, r2) || (f2.__N = [r2, f2.__[1]], f2.__c.setState({}));
  }], f2.__c = r$1, r$1.__f || (r$1.__f = true, r$1.shouldComponentUpdate = (i2 = r$1.shouldComponentUpdate, function(n3, t3, r2) {
    var u3 = this.__H;
    if (!u3) return true;
    var f3 = false, c2 = this.props != n3;
    if (u3.__.some(function(n4) {
      n4.__N && (f3 = true, o$1(n4.__[0], n4.__N[0]) || (c2 = true));
    }), i2) {
      var e2 = i2.call(this, n3, t3, r2);
      return f3 ? e2 || c2 : e2;
    }
    return !f3 || c2;
  }))), f2.__;
}
function y$1(n2, t2) {
  var u2 = m$2(3);
  !e$1.__s && C$1(u2.__H, t2) && (u2.__P = true, u2.__ = n2, u2.u = t2, r$1.__H.__h.push(u2));
}
function d$1(n2, t2) {
  var u2 = m$2(4);
  !e$1.__s && C$1(u2.__H, t2) && (u2.__P = false, u2.__ = n2, u2.u = t2, r$1.__h.push(u2));
}
function _$2(n2) {
  return i$1 = 5, A$1(function() {
    return { current: n2 };
  }, []);
}
function A$1(n2, t2) {
  var r2 = m$2(7);
  return C$1(r2.__H, t2) && (r2.__ = n2(), r2.__H = t2), r2.__;
}
function T(n2) {
  var t2 = r$1.context[n2.__c], u2 = m$2(9);
  return u2.c = n2, t2 ? (null == u2.__ && (u2.__ = true, t2.sub(r$1)), t2.props.value) : n2.__;
}
function b$2(n2) {
  var t2 = m$2(10), u2 = s$1();
  return t2.__ = n2, r$1.componentDidCatch || (r$1.componentDidCatch = function(n3, r2) {
    t2.__ && t2.__(n3, r2), u2[1](n3);
  }), [u2[0], function() {
    return u2[1]();
  }];
}
function x$1(n2) {
  for (var t2, r2 = [], u2 = function() {
    try {
      z(t2);
    } catch (u3) {
      n2 ? e$1.__e(u3, { __: (t2 = t2.__P) && t2.__v }) : (t2.__c = function() {
        throw u3;
      }, r2.push(t2));
    }
  }; t2 = c$1.shift(); ) u2();
  c$1 = r2;
}
function O$1() {
  var n2;
  do {
    for (x$1(1); n2 = f$1.shift(); ) {
      var t2 = n2.__H;
      if (n2.__P && t2) try {
        t2.__h.some(z), t2.__h.some(B), t2.__h = [];
      } catch (r2) {
        t2.__h = [], e$1.__e(r2, n2.__v);
      }
    }
  } while (c$1.length);
}
e$1.__k = x$1, e$1.__r = function(n2) {
  a$1 && a$1(n2);
  var u2 = n2.__c, o2 = u2.__H;
  o2 && (r$1 == u2 ? u2.__h = [] : (o2.__h.some(z), o2.__h.some(B)), o2.__h = [], o2.__.some(function(n3) {
    n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
  })), r$1 = u2, t$2 = 0;
}, e$1.diffed = function(n2) {
  v$1 && v$1(n2);
  var t2 = n2.__c;
  t2 && t2.__H && (t2.__H.__h.length && k$1(f$1.push(t2)), t2.__H.__.some(function(n3) {
    n3.u && (n3.__H = n3.u);
  })), r$1 = null;
}, e$1.__c = function(n2, t2) {
  t2.some(function(n3) {
    try {
      n3.__h.some(z), n3.__h = n3.__h.filter(function(n4) {
        return !n4.__ || B(n4);
      });
    } catch (t3) {
      n3.__h = [function() {
        throw t3;
      }];
    }
  }), l$1 && l$1(n2, t2);
}, e$1.unmount = function(n2) {
  h$1 && h$1(n2);
  var t2, r2, u2 = n2.__c;
  u2 && u2.__H && (u2.__H.__.some(function(u3) {
    try {
      if (u3.__P && u3.__c) {
        if (void 0 === r2) {
          for (r2 = n2.__; r2 && (!r2.__c || !r2.__c.__P); ) r2 = r2.__;
          r2 = r2 && r2.__c;
        }
        u3.__P = r2, k$1(c$1.push(u3));
      } else z(u3);
    } catch (n3) {
      t2 = n3;
    }
  }), u2.__H = void 0, t2 && e$1.__e(t2, u2.__v));
};
var P = "function" == typeof requestAnimationFrame;
function g$1(n2) {
  var t2 = function() {
    clearTimeout(r2), P && cancelAnimationFrame(u2), setTimeout(n2);
  }, r2 = setTimeout(t2, 35), u2 = P && requestAnimationFrame(t2);
}
function k$1(n2) {
  1 != n2 && u$1 == e$1.requestAnimationFrame || ((u$1 = e$1.requestAnimationFrame) || g$1)(O$1);
}
function z(n2) {
  var t2 = n2.__c;
  "function" == typeof t2 && (n2.__c = void 0, t2());
}
function B(n2) {
  n2.__c = n2.__();
}
function C$1(n2, t2) {
  return !n2 || n2.length != t2.length || t2.some(function(t3, r2) {
    return !o$1(t3, n2[r2]);
  });
}
function D(n2, t2) {
  return "function" == typeof t2 ? t2(n2) : t2;
}
var i = /* @__PURE__ */ Symbol.for("preact-signals");
function t$1() {
  if (!(e > 1)) {
    var i2, t2 = false;
    !(function() {
      var i3 = c;
      c = void 0;
      while (void 0 !== i3) {
        var t3 = i3.S;
        if (t3.v === i3.v) {
          for (var n3 = t3.t; void 0 !== n3; n3 = n3.x) if (n3.i === i3.i) n3.i = t3.i;
        }
        i3 = i3.o;
      }
    })();
    while (void 0 !== v) {
      var n2 = v;
      v = void 0;
      h++;
      while (void 0 !== n2) {
        var r2 = n2.u;
        n2.u = void 0;
        n2.f &= -3;
        if (!(8 & n2.f) && w$1(n2)) try {
          n2.c();
        } catch (n3) {
          if (!t2) {
            i2 = n3;
            t2 = true;
          }
        }
        n2 = r2;
      }
    }
    h = 0;
    e--;
    if (t2) throw i2;
  } else e--;
}
function n(i2) {
  if (e > 0) return i2();
  u = ++s;
  e++;
  try {
    return i2();
  } finally {
    t$1();
  }
}
var r, o = void 0;
function f(i2) {
  var t2 = o, n2 = r;
  o = void 0;
  r = void 0;
  try {
    return i2();
  } finally {
    o = t2;
    r = n2;
  }
}
var v = void 0, e = 0, h = 0, s = 0, u = 0, c = void 0, a = 0;
function d(i2) {
  if (void 0 !== o) {
    var t2 = i2.n;
    if (void 0 === t2 || t2.t !== o) {
      t2 = { i: 0, S: i2, p: o.s, n: void 0, t: o, e: void 0, x: void 0, r: t2 };
      if (void 0 !== o.s) o.s.n = t2;
      o.s = t2;
      i2.n = t2;
      if (32 & o.f) i2.S(t2);
      return t2;
    } else if (-1 === t2.i) {
      t2.i = 0;
      if (void 0 !== t2.n) {
        t2.n.p = t2.p;
        if (void 0 !== t2.p) t2.p.n = t2.n;
        t2.p = o.s;
        t2.n = void 0;
        o.s.n = t2;
        o.s = t2;
      }
      return t2;
    }
  }
}
function l(i2, t2) {
  this.v = i2;
  this.i = 0;
  this.n = void 0;
  this.t = void 0;
  this.l = 0;
  this.W = null == t2 ? void 0 : t2.watched;
  this.Z = null == t2 ? void 0 : t2.unwatched;
  this.name = null == t2 ? void 0 : t2.name;
}
l.prototype.brand = i;
l.prototype.h = function() {
  return true;
};
l.prototype.S = function(i2) {
  var t2 = this, n2 = this.t;
  if (n2 !== i2 && void 0 === i2.e) {
    i2.x = n2;
    this.t = i2;
    if (void 0 !== n2) n2.e = i2;
    else f(function() {
      var i3;
      null == (i3 = t2.W) || i3.call(t2);
    });
  }
};
l.prototype.U = function(i2) {
  var t2 = this;
  if (void 0 !== this.t) {
    var n2 = i2.e, r2 = i2.x;
    if (void 0 !== n2) {
      n2.x = r2;
      i2.e = void 0;
    }
    if (void 0 !== r2) {
      r2.e = n2;
      i2.x = void 0;
    }
    if (i2 === this.t) {
      this.t = r2;
      if (void 0 === r2) f(function() {
        var i3;
        null == (i3 = t2.Z) || i3.call(t2);
      });
    }
  }
};
l.prototype.subscribe = function(i2) {
  var t2 = this;
  return x(function() {
    var n2 = t2.value;
    f(function() {
      return i2(n2);
    });
  }, { name: "sub" });
};
l.prototype.valueOf = function() {
  return this.value;
};
l.prototype.toString = function() {
  return this.value + "";
};
l.prototype.toJSON = function() {
  return this.value;
};
l.prototype.peek = function() {
  var i2 = this;
  return f(function() {
    return i2.value;
  });
};
Object.defineProperty(l.prototype, "value", { get: function() {
  var i2 = d(this);
  if (void 0 !== i2) i2.i = this.i;
  return this.v;
}, set: function(i2) {
  if (i2 !== this.v) {
    if (h > 100) throw new Error("Cycle detected");
    !(function(i3) {
      if (0 !== e && 0 === h) {
        if (i3.l !== u) {
          i3.l = u;
          c = { S: i3, v: i3.v, i: i3.i, o: c };
        }
      }
    })(this);
    this.v = i2;
    this.i++;
    a++;
    e++;
    try {
      for (var n2 = this.t; void 0 !== n2; n2 = n2.x) n2.t.N();
    } finally {
      t$1();
    }
  }
} });
function y(i2, t2) {
  return new l(i2, t2);
}
function w$1(i2) {
  for (var t2 = i2.s; void 0 !== t2; t2 = t2.n) if (t2.S.i !== t2.i || !t2.S.h() || t2.S.i !== t2.i) return true;
  return false;
}
function b$1(i2) {
  for (var t2 = i2.s; void 0 !== t2; t2 = t2.n) {
    var n2 = t2.S.n;
    if (void 0 !== n2) t2.r = n2;
    t2.S.n = t2;
    t2.i = -1;
    if (void 0 === t2.n) {
      i2.s = t2;
      break;
    }
  }
}
function _$1(i2) {
  var t2 = i2.s, n2 = void 0;
  while (void 0 !== t2) {
    var r2 = t2.p;
    if (-1 === t2.i) {
      t2.S.U(t2);
      if (void 0 !== r2) r2.n = t2.n;
      if (void 0 !== t2.n) t2.n.p = r2;
    } else n2 = t2;
    t2.S.n = t2.r;
    if (void 0 !== t2.r) t2.r = void 0;
    t2 = r2;
  }
  i2.s = n2;
}
function j$1(i2, t2) {
  l.call(this, void 0, t2);
  this.x = i2;
  this.s = void 0;
  this.g = a - 1;
  this.f = 4;
}
j$1.prototype = new l();
j$1.prototype.h = function() {
  this.f &= -3;
  if (1 & this.f) return false;
  if (32 == (36 & this.f)) return true;
  this.f &= -5;
  if (this.g === a) return true;
  this.g = a;
  this.f |= 1;
  if (this.i > 0 && !w$1(this)) {
    this.f &= -2;
    return true;
  }
  var i2 = o;
  try {
    b$1(this);
    o = this;
    var t2 = this.x();
    if (16 & this.f || this.v !== t2 || 0 === this.i) {
      this.v = t2;
      this.f &= -17;
      this.i++;
    }
  } catch (i3) {
    this.v = i3;
    this.f |= 16;
    this.i++;
  }
  o = i2;
  _$1(this);
  this.f &= -2;
  return true;
};
j$1.prototype.S = function(i2) {
  if (void 0 === this.t) {
    this.f |= 36;
    for (var t2 = this.s; void 0 !== t2; t2 = t2.n) t2.S.S(t2);
  }
  l.prototype.S.call(this, i2);
};
j$1.prototype.U = function(i2) {
  if (void 0 !== this.t) {
    l.prototype.U.call(this, i2);
    if (void 0 === this.t) {
      this.f &= -33;
      for (var t2 = this.s; void 0 !== t2; t2 = t2.n) t2.S.U(t2);
    }
  }
};
j$1.prototype.N = function() {
  if (!(2 & this.f)) {
    this.f |= 6;
    for (var i2 = this.t; void 0 !== i2; i2 = i2.x) i2.t.N();
  }
};
Object.defineProperty(j$1.prototype, "value", { get: function() {
  if (1 & this.f) throw new Error("Cycle detected");
  var i2 = d(this);
  this.h();
  if (void 0 !== i2) i2.i = this.i;
  if (16 & this.f) throw this.v;
  return this.v;
} });
function p(i2, t2) {
  return new j$1(i2, t2);
}
function O(i2) {
  var n2 = i2.j;
  i2.j = void 0;
  if ("function" == typeof n2) {
    e++;
    var r2 = o;
    o = void 0;
    try {
      n2();
    } catch (t2) {
      i2.x = void 0;
      i2.f &= -2;
      i2.f |= 8;
      m$1(i2);
      throw t2;
    } finally {
      o = r2;
      t$1();
    }
  }
}
function m$1(i2) {
  for (var t2 = i2.s; void 0 !== t2; t2 = t2.n) t2.S.U(t2);
  i2.s = void 0;
  O(i2);
}
function g(i2) {
  if (o !== this) throw new Error("Out-of-order effect");
  _$1(this);
  o = i2;
  this.f &= -2;
  try {
    if (8 & this.f) m$1(this);
  } finally {
    t$1();
  }
}
function S$1(i2, t2) {
  this.x = i2;
  this.j = void 0;
  this.s = void 0;
  this.u = void 0;
  this.f = 32;
  this.name = null == t2 ? void 0 : t2.name;
  if (r) r.push(this);
}
S$1.prototype.c = function() {
  var i2 = this.S();
  try {
    if (8 & this.f) return;
    if (void 0 === this.x) return;
    var t2 = this.x();
    if ("function" == typeof t2) this.j = t2;
  } finally {
    i2();
  }
};
S$1.prototype.S = function() {
  if (1 & this.f) throw new Error("Cycle detected");
  this.f |= 1;
  this.f &= -9;
  O(this);
  b$1(this);
  e++;
  var i2 = o;
  o = this;
  return g.bind(this, i2);
};
S$1.prototype.N = function() {
  if (!(2 & this.f)) {
    this.f |= 2;
    this.u = v;
    v = this;
  }
};
S$1.prototype.d = function() {
  this.x = void 0;
  this.f |= 8;
  if (!(1 & this.f)) m$1(this);
};
S$1.prototype.dispose = function() {
  this.d();
};
function x(i2, t2) {
  var n2 = new S$1(i2, t2);
  try {
    n2.c();
  } catch (i3) {
    n2.d();
    throw i3;
  }
  var r2 = n2.d.bind(n2);
  r2[Symbol.dispose] = r2;
  return r2;
}
var m, _, b = "undefined" != typeof window && !!window.__PREACT_SIGNALS_DEVTOOLS__, w = [];
x(function() {
  m = this.N;
})();
function k(n2, i2) {
  n$1[n2] = i2.bind(null, n$1[n2] || function() {
  });
}
function A(n2) {
  if (_) {
    var i2 = _;
    _ = void 0;
    i2();
  }
  _ = n2 && n2.S();
}
function q(n2) {
  var i2 = this, r2 = n2.data, t2 = useSignal(r2);
  t2.name = "ReactiveDom";
  t2.value = r2;
  var e2 = A$1(function() {
    var n3 = i2, r3 = i2.__v;
    while (r3 = r3.__) if (r3.__c) {
      r3.__c.__$f |= 4;
      break;
    }
    var f2 = p(function() {
      var n4 = t2.value.value;
      return 0 === n4 ? 0 : true === n4 ? "" : n4 || "";
    }), e3 = p(function() {
      return !Array.isArray(f2.value) && !r$2(f2.value);
    }), u3 = x(function() {
      this.N = C;
      if (e3.value) {
        var i3 = f2.value;
        if (n3.__v && n3.__v.__e && 3 === n3.__v.__e.nodeType) n3.__v.__e.data = i3;
      }
    }), a3 = i2.__$u.d;
    i2.__$u.d = function() {
      u3();
      a3.call(this);
    };
    return [e3, f2];
  }, []), u2 = e2[0], a2 = e2[1];
  return u2.value ? a2.peek() : a2.value;
}
q.displayName = "ReactiveTextNode";
Object.defineProperties(l.prototype, { constructor: { configurable: true, value: k$2($, null).constructor }, type: { configurable: true, value: q }, props: { configurable: true, get: function() {
  var n2 = this;
  return { data: { get value() {
    return n2.value;
  } } };
} }, __b: { configurable: true, value: 1 } });
k("__b", function(n2, i2) {
  A();
  if ("string" == typeof i2.type) {
    var r2, t2 = i2.props;
    for (var o2 in t2) if ("children" !== o2) {
      var f2 = t2[o2];
      if (f2 instanceof l) {
        if (!r2) i2.__np = r2 = {};
        r2[o2] = f2;
        t2[o2] = f2.peek();
      }
    }
  }
  n2(i2);
});
k("__r", function(n2, r2) {
  n2(r2);
  if (r2.type !== $) {
    A();
    var t2, o2 = r2.__c;
    if (o2) {
      o2.__$f &= -2;
      if (void 0 === (t2 = o2.__$u)) o2.__$u = t2 = (function(n3, i2) {
        var r3;
        x(function() {
          r3 = this;
        }, { name: i2 });
        r3.c = n3;
        return r3;
      })(/* @__PURE__ */ (function(n3) {
        return function() {
          var i2;
          if (b) null == (i2 = this.y) || i2.call(this);
          n3.__$f |= 1;
          n3.setState({});
        };
      })(o2), "function" == typeof r2.type ? r2.type.displayName || r2.type.name : "");
    }
    A(t2);
  }
});
k("__e", function(n2, i2, r2, t2) {
  A();
  n2(i2, r2, t2);
});
k("diffed", function(n2, i2) {
  A();
  var r2;
  if ("string" == typeof i2.type && (r2 = i2.__e)) {
    var t2 = i2.__np, o2 = i2.props, f2 = r2.U;
    if (f2) for (var e2 in f2) {
      var u2 = f2[e2];
      if (!(void 0 === u2 || t2 && e2 in t2)) {
        u2.d();
        f2[e2] = void 0;
      }
    }
    if (t2) {
      if (!f2) {
        f2 = {};
        r2.U = f2;
      }
      for (var a2 in t2) {
        var c2 = f2[a2], v2 = t2[a2];
        if (void 0 === c2) {
          c2 = S(r2, a2, v2, o2);
          f2[a2] = c2;
        } else c2.o(v2, o2);
      }
    }
  }
  n2(i2);
});
function S(n2, i2, r2, t2) {
  var o2 = i2 in n2 && void 0 === n2.ownerSVGElement, f2 = y(r2);
  return { o: function(n3, i3) {
    f2.value = n3;
    t2 = i3;
  }, d: x(function() {
    this.N = C;
    var r3 = f2.value.value;
    if (t2[i2] !== r3) {
      t2[i2] = r3;
      if (o2) n2[i2] = r3;
      else if (null != r3 && (false !== r3 || "-" === i2[4])) n2.setAttribute(i2, r3);
      else n2.removeAttribute(i2);
    }
  }) };
}
k("unmount", function(n2, i2) {
  if ("string" == typeof i2.type) {
    var r2 = i2.__e;
    if (r2) {
      var t2 = r2.U;
      if (t2) {
        r2.U = void 0;
        for (var o2 in t2) {
          var f2 = t2[o2];
          if (f2) f2.d();
        }
      }
    }
    var e2 = i2.__np;
    if (e2) {
      var u2 = i2.props;
      for (var a2 in e2) u2[a2] = e2[a2];
    }
    i2.__np = void 0;
  } else {
    var c2 = i2.__c;
    if (c2) {
      c2.__$f |= 8;
      var v2 = c2.__$u;
      if (v2) {
        c2.__$u = void 0;
        v2.d();
      }
      var s2 = c2.__$m;
      if (s2) {
        c2.__$m = void 0;
        var l2;
        while (l2 = s2.pop()) if (l2[Symbol.dispose]) l2[Symbol.dispose]();
      }
    }
  }
  n2(i2);
});
k("__k", function(n2) {
  return f(n2);
});
k("__h", function(n2, i2, r2, t2) {
  if (t2 < 3) i2.__$f |= 2;
  n2(i2, r2, t2);
});
x$2.prototype.shouldComponentUpdate = function(n2, i2) {
  if (this.__R) return true;
  var r2 = this.__$u, t2 = r2 && void 0 !== r2.s;
  for (var o2 in i2) return true;
  if (this.__f || "boolean" == typeof this.u && true === this.u) {
    var f2 = 2 & this.__$f;
    if (!(t2 || f2 || 4 & this.__$f)) return true;
    if (1 & this.__$f) return true;
  } else {
    if (!(t2 || 4 & this.__$f)) return true;
    if (3 & this.__$f) return true;
  }
  for (var e2 in n2) if ("__source" !== e2 && n2[e2] !== this.props[e2]) return true;
  for (var u2 in this.props) if (!(u2 in n2)) return true;
  return false;
};
function useSignal(n2, i2) {
  return A$1(function() {
    return y(n2, i2);
  }, []);
}
var F = function(n2) {
  queueMicrotask(function() {
    queueMicrotask(n2);
  });
};
function j() {
  n(function() {
    var n2;
    while (n2 = w.shift()) m.call(n2);
  });
}
function C() {
  if (1 === w.push(this)) (n$1.requestAnimationFrame || F)(j);
}
const OUT_OF_REACH = "relay.out_of_reach";
const RECOVERED = "dicecup-recovered";
function useLoad(load, inputs = [], repeatAfter) {
  const [state2, setState] = s$1({});
  const [reloads, setReloads] = s$1(0);
  y$1(() => {
    const stop = new AbortController();
    let timer;
    const schedule = (wait) => {
      if (wait) timer = setTimeout(() => document.hidden ? schedule(wait) : run(), wait);
    };
    const run = async () => {
      const next2 = await load(stop.signal).then(
        (value) => ({ value }),
        (error) => ({ error })
      );
      if (stop.signal.aborted) return;
      setState(({ value }) => ({ value, ...next2 }));
      schedule(repeatAfter?.(next2.error));
    };
    run();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [...inputs, reloads]);
  const reload = () => {
    setState({});
    setReloads(reloads + 1);
  };
  y$1(() => {
    if (!state2.error?.curable) return;
    addEventListener(RECOVERED, reload);
    return () => removeEventListener(RECOVERED, reload);
  }, [state2.error]);
  return { ...state2, reload };
}
function isBytes(a2) {
  return a2 instanceof Uint8Array || ArrayBuffer.isView(a2) && a2.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a2 && a2.BYTES_PER_ELEMENT === 1;
}
const atitle = (title2) => title2 ? `"${title2}" ` : "";
function anumber(n2, title2 = "") {
  if (typeof n2 !== "number")
    throw new TypeError(atitle(title2) + "expected number, got " + typeof n2);
  if (!Number.isSafeInteger(n2) || n2 < 0)
    throw new RangeError(atitle(title2) + "expected integer >= 0, got " + n2);
  return n2;
}
function abool(value, title2 = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle(title2) + "expected boolean, got type=" + typeof value);
  return value;
}
function abytes(value, length, title2 = "") {
  if (isBytes(value) && length === void 0)
    return value;
  const bytes = isBytes(value);
  const ofLen = "";
  const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
  const message = atitle(title2) + "expected Uint8Array" + ofLen + ", got " + got;
  if (!bytes)
    throw new TypeError(message);
  throw new RangeError(message);
}
function aexists(instance, checkFinished = true) {
  if (checkFinished !== true && checkFinished !== false)
    throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
  if (instance.destroyed)
    throw new Error("hash was destroyed");
  if (checkFinished && instance.finished)
    throw new Error("digest() was already called");
}
function aoutput(out, instance) {
  abytes(out, void 0, "output");
  const min = instance.outputLen;
  if (!(out.length >= min)) {
    throw new RangeError('"output" expected length >= ' + min);
  }
}
function clean(...arrays) {
  for (let i2 = 0; i2 < arrays.length; i2++) {
    arrays[i2].fill(0);
  }
}
function createView(arr) {
  return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
const hasHexBuiltin = /* @__PURE__ */ (() => (
  // @ts-ignore
  typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function"
))();
const hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_2, i2) => i2.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
  abytes(bytes);
  if (hasHexBuiltin)
    return bytes.toHex();
  const batch = [];
  let hex = "";
  for (const byte of bytes) {
    batch.push(hexes[byte]);
    if (batch.length === 4096) {
      hex += batch.join("");
      batch.length = 0;
    }
  }
  return hex + batch.join("");
}
function utf8ToBytes(str) {
  if (typeof str !== "string")
    throw new TypeError("string expected");
  const encoded = new TextEncoder().encode(str);
  try {
    return new Uint8Array(encoded);
  } finally {
    clean(encoded);
  }
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
  const U8_PROTOTYPE = Uint8Array.prototype;
  const GET_PROTOTYPE = Object.getPrototypeOf;
  const IS_VIEW = ArrayBuffer.isView;
  const HAS_OWN = Object.prototype.hasOwnProperty;
  const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
  const oneShot = (msg, opts) => (
    // These intrinsic checks cannot invoke input-controlled code: Proxies fail isView before
    // getPrototypeOf, while subclasses, Buffer, cross-realm views, and forged metadata stay on the
    // stateful path. Passing all checks guarantees a plain Uint8Array, so abytes(msg) is skipped.
    onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length)
  );
  return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
  const tmp = hashCons(void 0);
  hashC.outputLen = tmp.outputLen;
  hashC.blockLen = tmp.blockLen;
  hashC.canXOF = tmp.canXOF;
  hashC.create = (opts) => hashCons(opts);
  if (info)
    Object.assign(hashC, info);
  return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
  const hashC = (msg, opts) => {
    const h2 = hashCons(opts);
    try {
      return h2.update(msg).digest();
    } catch (error) {
      h2.destroy();
      throw error;
    }
  };
  return _initHasher(hashC, hashCons, info);
}
const oidNist = (suffix) => ({
  // Current NIST hashAlgs suffixes used here fit in one DER subidentifier octet.
  // Larger suffix values would need base-128 OID encoding and a different length byte.
  oid: Uint8Array.from([6, 9, 96, 134, 72, 1, 101, 3, 4, 2, suffix])
});
const scriptRel = /* @__PURE__ */ (function detectScriptRel() {
  const relList = typeof document !== "undefined" && document.createElement("link").relList;
  return relList && relList.supports && relList.supports("modulepreload") ? "modulepreload" : "preload";
})();
const assetsURL = function(dep) {
  return "/static/" + dep;
};
const seen = {};
const __vitePreload = function preload(baseModule, deps, importerUrl) {
  let promise = Promise.resolve();
  if (deps && deps.length > 0) {
    let allSettled2 = function(promises$2) {
      return Promise.all(promises$2.map((p2) => Promise.resolve(p2).then((value$1) => ({
        status: "fulfilled",
        value: value$1
      }), (reason) => ({
        status: "rejected",
        reason
      }))));
    };
    var allSettled = allSettled2;
    document.getElementsByTagName("link");
    const cspNonceMeta = document.querySelector("meta[property=csp-nonce]");
    const cspNonce = cspNonceMeta?.nonce || cspNonceMeta?.getAttribute("nonce");
    promise = allSettled2(deps.map((dep) => {
      dep = assetsURL(dep);
      if (dep in seen) return;
      seen[dep] = true;
      const isCss = dep.endsWith(".css");
      const cssSelector = isCss ? '[rel="stylesheet"]' : "";
      if (document.querySelector(`link[href="${dep}"]${cssSelector}`)) return;
      const link = document.createElement("link");
      link.rel = isCss ? "stylesheet" : scriptRel;
      if (!isCss) link.as = "script";
      link.crossOrigin = "";
      link.href = dep;
      if (cspNonce) link.setAttribute("nonce", cspNonce);
      document.head.appendChild(link);
      if (isCss) return new Promise((res, rej) => {
        link.addEventListener("load", res);
        link.addEventListener("error", () => rej(/* @__PURE__ */ new Error(`Unable to preload CSS for ${dep}`)));
      });
    }));
  }
  function handlePreloadError(err$2) {
    const e$12 = new Event("vite:preloadError", { cancelable: true });
    e$12.payload = err$2;
    window.dispatchEvent(e$12);
    if (!e$12.defaultPrevented) throw err$2;
  }
  return promise.then((res) => {
    for (const item of res || []) {
      if (item.status !== "rejected") continue;
      handlePreloadError(item.reason);
    }
    return baseModule().catch(handlePreloadError);
  });
};
const unsaved = /* @__PURE__ */ new Map();
const saveFailed = y(false);
const persistent = y(false);
function readLocal(key, otherwise) {
  if (unsaved.has(key)) return unsaved.get(key) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(`dicecup.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}
function trySaving(key, value) {
  try {
    if (value === null) localStorage.removeItem(`dicecup.${key}`);
    else localStorage.setItem(`dicecup.${key}`, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}
function writeLocal(key, value) {
  if (trySaving(key, value)) return;
  unsaved.set(key, value);
  if (value !== null) saveFailed.value = true;
}
function preference(key, usual) {
  const value = y(readLocal(key, usual));
  value.subscribe((now2) => writeLocal(key, now2 === usual ? null : now2));
  addEventListener("storage", (event) => {
    if (event.key === `dicecup.${key}`) value.value = readLocal(key, usual);
  });
  return value;
}
const myName = preference("name", "");
const notePersistence = (answer2) => answer2?.then((granted) => persistent.value = granted).catch(() => {
});
notePersistence(navigator.storage?.persisted?.());
let askedToPersist = false;
function askToPersist() {
  if (!askedToPersist) notePersistence(navigator.storage?.persist?.());
  askedToPersist = true;
}
const LANGUAGES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };
const FILES = {
  en: () => __vitePreload(() => import("./en.js"), true ? [] : void 0),
  "zh-Hans": () => __vitePreload(() => import("./zh-Hans.js"), true ? [] : void 0),
  "zh-Hant": () => __vitePreload(() => import("./zh-Hant.js"), true ? [] : void 0)
};
const inUse = y(void 0);
const catalogue = p(() => Object.assign({}, ...Object.values(inUse.value ?? {})));
function languageOf(tag2) {
  if (/^en\b/i.test(tag2)) return "en";
  if (!/^(zh|yue)\b/i.test(tag2)) return void 0;
  return /\b(hant|tw|hk|mo|yue)\b/i.test(tag2) && !/hans/i.test(tag2) ? "zh-Hant" : "zh-Hans";
}
const language$1 = preference(
  "language",
  navigator.languages.map(languageOf).find(Boolean) ?? "en"
);
async function speak(tag2) {
  const { default: files } = await FILES[tag2]();
  if (inUse.peek() && language$1.peek() !== tag2) return;
  inUse.value = files;
  document.documentElement.lang = tag2;
}
const languageLoaded = speak(language$1.peek()).catch(() => speak("en"));
x(() => {
  speak(language$1.value).catch(() => {
  });
});
const hasText = (code2) => code2 in catalogue.value;
function t(code2, params = {}) {
  const entry2 = catalogue.value[code2] ?? code2;
  const template = typeof entry2 === "string" ? entry2 : entry2[params.count === 1 ? "one" : "other"];
  return template.replace(/\{(\w+)\}/g, (_2, name2) => {
    const value = params[name2];
    return typeof value === "object" ? say(value) : String(value);
  });
}
const say = (text) => t(text.code, text.params);
const chain$1 = (code2) => (parts2) => parts2.length ? parts2.reduce((first, second) => t(code2, { first, second })) : "";
const listing = chain$1("join.list");
const sentences = chain$1("join.sentences");
class ApiError extends Error {
  constructor(status2, code2 = "page.unreachable", params = {}, message = "", retryAfter = 0) {
    super(message);
    this.status = status2;
    this.code = code2;
    this.params = params;
    this.retryAfter = retryAfter;
  }
  /** Return the milliseconds to wait before asking again: the server's, if it has named a time. */
  wait(usual) {
    return this.retryAfter * 1e3 || usual;
  }
  /** The same request may succeed later. */
  get temporary() {
    return this.status === 0 || this.status >= 500;
  }
  /** It may succeed once the player has done something, such as freeing some space. */
  get curable() {
    return this.status === 424;
  }
}
function errorMessage(error) {
  if (!(error instanceof ApiError)) return t("page.broken");
  return hasText(error.code) ? say(error) : error.message;
}
async function request(transport, path, { body: body2, token, seconds = 8, signal } = {}) {
  const response = await transport.send({ path, body: body2, token }, seconds, signal).catch(() => {
    throw new ApiError(0);
  });
  if (response.status < 300) return response.body;
  const { text, message } = response.body;
  throw new ApiError(response.status, text?.code, text?.params, message, response.retryAfter);
}
async function postWithRetry(transport, path, body2, token) {
  const once = { id: randomId(), ...body2 };
  const deadline = Date.now() + 15e3;
  for (let wait = 250; ; wait = Math.min(wait * 2, 2e3)) {
    try {
      return await request(transport, path, { body: once, token, seconds: 5 });
    } catch (error) {
      if (!error.temporary || Date.now() > deadline) throw error;
      await sleep(error.wait(wait));
    }
  }
}
const sleep = (ms) => new Promise((done2) => setTimeout(done2, ms));
const randomId = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
const RETRY_AFTER$1 = 2e3;
const PageTransport = Q(void 0);
const useTransport = () => T(PageTransport);
function useApi(path, body2, { every, transport } = {}) {
  const ownTransport = useTransport();
  return useLoad(
    (signal) => request(transport ?? ownTransport, path, { body: body2, signal }),
    [path, JSON.stringify(body2)],
    (error) => error instanceof ApiError && (error.temporary || error.status === 429) ? error.wait(RETRY_AFTER$1) : every
  );
}
const page$2 = "layout_page";
const stack = "layout_stack";
const tight = "layout_tight";
const card = "layout_card";
const pair = "layout_pair";
const chips = "layout_chips";
const keypad = "layout_keypad";
const beside = "layout_beside";
const line = "layout_line";
const row$1 = "layout_row";
const cluster = "layout_cluster";
const list = "layout_list";
const foot$5 = "layout_foot";
const prompt = "layout_prompt";
const unseen = "layout_unseen";
const layout = {
  page: page$2,
  stack,
  tight,
  card,
  pair,
  chips,
  keypad,
  beside,
  line,
  row: row$1,
  cluster,
  list,
  foot: foot$5,
  prompt,
  unseen
};
const note = "typography_note";
const who$1 = "typography_who";
const wording = "typography_wording";
const score$3 = "typography_score";
const centred$1 = "typography_centred";
const rank = "typography_rank";
const tag$1 = "typography_tag";
const code$1 = "typography_code";
const keys$1 = "typography_keys";
const typography = {
  note,
  who: who$1,
  wording,
  score: score$3,
  centred: centred$1,
  rank,
  tag: tag$1,
  code: code$1,
  keys: keys$1
};
const classes = (...names) => names.filter(Boolean).join(" ") || void 0;
const split = "Name_split";
const sentence = "Name_sentence";
const centred = "Name_centred";
const css$1g = {
  split,
  sentence,
  centred
};
const Seating = Q({ names: [], colours: [] });
const WIDE = new RegExp("[\\u2e80-\\uffff]|\\p{Extended_Pictographic}", "gu");
const ALWAYS_FITS = 8;
const SHARED_START = 4;
const widthOf = (text) => text.replace(WIDE, "mm").length;
function sharedStart(name2, names) {
  const letters = [...name2];
  const shared2 = (other) => {
    const differs = [...other].findIndex((letter, i2) => letter !== letters[i2]);
    return Math.min(differs < 0 ? [...other].length : differs, letters.length - 1);
  };
  const longest = Math.max(0, ...names.filter((other) => other !== name2).map(shared2));
  return letters.slice(0, longest).join("").replace(/ \S$/u, " ");
}
function Name({ seat: seat2, name: name2 }) {
  const { names } = T(Seating);
  const whole = name2 ?? names[seat2] ?? "";
  const start2 = sharedStart(whole, names);
  if (widthOf(whole) <= ALWAYS_FITS || widthOf(start2) < SHARED_START) {
    return /* @__PURE__ */ a$2("bdi", { "data-seat": seat2, children: whole });
  }
  return /* @__PURE__ */ a$2("bdi", { class: css$1g.split, "data-seat": seat2, children: [
    /* @__PURE__ */ a$2("span", { children: start2 }),
    /* @__PURE__ */ a$2("span", { children: whole.slice(start2.length) })
  ] });
}
function NameInSentence(props) {
  const [before, after] = t(props.code, { name: "\0" }).split("\0");
  return /* @__PURE__ */ a$2("span", { class: classes(css$1g.sentence, props.centred && css$1g.centred, props.class), children: [
    before,
    /* @__PURE__ */ a$2(Name, { seat: props.seat ?? -1, name: props.name }),
    after
  ] });
}
const LEATHERS = [
  "#b5473a",
  "#3f7fbf",
  "#d19a35",
  "#8b5fbf",
  "#2f9e94",
  "#e07fae",
  "#8fae32",
  "#e8742c",
  "#39408f",
  "#7d5a40",
  "#8fd4ea",
  "#c4c8cc"
];
function coloursFor(here2) {
  const free = LEATHERS.map((_2, colour) => colour).filter((colour) => !here2[colour]);
  return here2.map((is, seat2) => is && seat2 >= LEATHERS.length ? free.shift() ?? seat2 : seat2);
}
function Cup({ player = 0, ...props }) {
  const colour = T(Seating).colours[player] ?? player;
  return /* @__PURE__ */ a$2("svg", { class: props.class, viewBox: "0 0 100 100", "aria-hidden": "true", children: [
    /* @__PURE__ */ a$2("ellipse", { cx: "52", cy: "88", rx: "47", ry: "11", opacity: ".35" }),
    /* @__PURE__ */ a$2(
      "path",
      {
        fill: LEATHERS[colour % LEATHERS.length],
        d: "M24 12c0-11 52-11 52 0l13 68c2 18-80 18-78 0z"
      }
    ),
    /* @__PURE__ */ a$2("path", { fill: "#fff", opacity: ".16", d: "M30 17l9 2-6 72-13-4z" }),
    /* @__PURE__ */ a$2("path", { opacity: ".24", d: "M64 19c7-1 12-4 12-7l13 68c1 6-7 10-18 12z" }),
    /* @__PURE__ */ a$2("ellipse", { cx: "50", cy: "12", rx: "26", ry: "8", fill: "#fff", opacity: ".22" }),
    /* @__PURE__ */ a$2("ellipse", { cx: "50", cy: "12.5", rx: "20", ry: "5", opacity: ".22" }),
    /* @__PURE__ */ a$2("g", { fill: "none", stroke: "#f3d48b", children: [
      /* @__PURE__ */ a$2("path", { "stroke-width": "5", d: "M13 73c6 14 68 14 74 0" }),
      /* @__PURE__ */ a$2("path", { "stroke-width": "1.5", "stroke-dasharray": "4 3", opacity: ".8", d: "M23 26c8 9 46 9 54 0" })
    ] })
  ] });
}
const here$2 = () => new URL(location.href);
const address$1 = y(here$2());
const hrefOf = (path) => path;
const urlOf = (path) => new URL(hrefOf(path), location.href).href;
const GOES_BACK_WITHIN = 1e3;
const pathOf = ({ pathname, search, hash }) => pathname + search + hash;
const currentEntry = () => history.state?.trail ? history.state : { trail: [] };
const closers = [];
let entry = currentEntry();
let goingBack;
let stay = new AbortController();
const whileHere = () => stay.signal;
function moveOn() {
  stay.abort();
  stay = new AbortController();
}
function addSpare() {
  if (entry.spare) return;
  history.replaceState(entry, "");
  entry = { trail: [...entry.trail, pathOf(here$2())], spare: true };
  history.pushState(entry, "");
}
function interceptBack(close) {
  closers.push(close);
  addSpare();
  moveOn();
  return () => {
    closers.splice(closers.indexOf(close), 1);
    moveOn();
  };
}
function arrive() {
  clearTimeout(goingBack?.timer);
  [entry, goingBack] = [currentEntry(), void 0];
  moveOn();
  address$1.value = here$2();
}
addEventListener("popstate", () => {
  const offSpare = entry.spare && history.state?.trail?.length === entry.trail.length - 1;
  const path = goingBack?.to ?? (offSpare ? pathOf(address$1.value) : void 0);
  if (path) history.replaceState(history.state, "", hrefOf(path));
  if (goingBack || !offSpare) return arrive();
  entry = currentEntry();
  const [top2, beneath] = [...closers].reverse();
  if (beneath) addSpare();
  if (top2) top2();
  else history.back();
});
function go(path, { replace = false } = {}) {
  if (goingBack) return;
  const { trail, spare } = entry;
  const from = pathOf(here$2());
  if (replace || path === from) {
    show$1(path, "replaceState", spare ? { trail: [...trail.slice(0, -1), path], spare } : entry);
  } else if (trail.includes(path)) {
    history.go(trail.indexOf(path) - trail.length);
    const giveUp = () => show$1(path, "replaceState", { trail: [] });
    goingBack = { to: path, timer: setTimeout(giveUp, GOES_BACK_WITHIN) };
  } else if (spare) show$1(path, "replaceState", { trail });
  else show$1(path, "pushState", { trail: [...trail, from] });
}
function show$1(path, how, state2) {
  history[how](state2, "", hrefOf(path));
  scrollTo(0, 0);
  arrive();
}
function previousScreen() {
  const { pathname } = address$1.value;
  return [...entry.trail].reverse().find((path) => path.replace(/[?#].*/, "") !== pathname);
}
const EYES = "M37 54v3m26-3v3";
const SMILE = "M38 71q12 11 24 0";
const CAST = {
  anise: [
    "#d9a066",
    "M50 0l5 10 12-5-3 11 12 5-17 7H41l-17-7 12-5-3-11 12 5z",
    "#8a4b2a",
    `M31 57q6-8 12 0m14 0q6-8 12 0${SMILE}`
  ],
  basil: [
    "#8cc979",
    "M50 28C28 28 20 14 22 5c16 0 26 7 28 18C54 8 68 2 82 6c-2 16-14 22-32 22z",
    "#3f9149",
    "M30 53h14m-3 0v4m15-4h14m-3 0v4M40 75q16 4 26-8"
  ],
  clove: [
    "#e3a9b4",
    "M33 27l-5-17 13 6a10 10 0 1 1 18 0l13-6-5 17z",
    "#94503f",
    `M33 55v3m26-3v3M30 46l10-2m16 0 10 2M42 72q8 7 16 0`
  ],
  dill: [
    "#c5d66b",
    "M44 26 22 12l4-4 18 11-7-16 6-2 7 16 7-16 6 2-7 16L74 8l4 4-22 14z",
    "#6aa842",
    `${EYES}M29 48l15 2m12-6q7-8 15-2M40 75l20-3`
  ],
  elder: [
    "#cdb9dd",
    "M20 38a10 10 0 0 1 7-18 11 11 0 0 1 15-8 10 10 0 0 1 16 0 11 11 0 0 1 15 8 10 10 0 0 1 7 18q-30-18-60 0z",
    "#f8f1de",
    "M28 55a8 8 0 1 0 16 0 8 8 0 1 0-16 0m16 0h12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M36 77q8 0 14-6 6 6 14 6"
  ],
  fig: [
    "#b98bc0",
    "M32 29q13-8 13-24l10-2q0 18 13 26z",
    "#79508a",
    "M33 55a4 4 0 1 0 8 0 4 4 0 1 0-8 0m26 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0M43 73q7 7 14 0"
  ],
  ginger: [
    "#f0bd6a",
    "M24 34q-6-16 5-26 1 9 7 11Q36 6 50 0q-1 12 7 17 7-3 8-11 16 12 11 28-26-14-52 0z",
    "#e2572b",
    `${EYES}M29 44l14 6m28-6-14 6M36 69h28q-2 13-14 13T36 69z`
  ],
  hazel: [
    "#dcae7e",
    "M13 46C14 20 34 15 46 14l2-10h7l-1 10c14 1 32 6 33 32l-12-7-8 3-9-6-8 4-8-4-9 6-8-3z",
    "#8b5a33",
    `${EYES}M34 69q16 16 32 0`
  ],
  indigo: [
    "#93a5ea",
    "M16 42Q22 20 42 19a9 9 0 1 1 16 0q20 1 26 23-22-4-34-13-12 9-34 13z",
    "#3d46a8",
    "M30 55q7 6 14 0m12 0q7 6 14 0M43 74h14"
  ],
  juniper: [
    "#84bfcf",
    "M18 38l-4-20 16 6 4-19 11 12 5-17 5 17L66 5l4 19 16-6-4 20q-32-16-64 0z",
    "#2f7a66",
    `${EYES}M29 48h15m12 0h15M39 77q11-8 22 0`
  ],
  kiwi: [
    "#b5d95a",
    "M15 46Q16 17 50 17t35 29l12 2q0-9-14-12Q50 26 15 46z",
    "#9a6a3a",
    "M37 54v3m20-1 11-4m-11 4 11 4M37 70q13 8 26 0M48 75q0 10 6 9t4-11"
  ],
  lime: [
    "#7fd6a0",
    "M48 25Q46 4 76 3q0 22-28 22zm0 0Q30 24 28 10q16-1 20 15z",
    "#2f8f58",
    `${EYES}M26 66h.01M74 66h.01M38 71q6 8 12 0 6 8 12 0`
  ]
};
function Portrait({ character }) {
  const drawing = CAST[character ?? ""];
  if (!drawing) return null;
  const [skin, crown, crownColour, features] = drawing;
  return /* @__PURE__ */ a$2("svg", { viewBox: "0 0 100 100", "aria-hidden": "true", children: [
    /* @__PURE__ */ a$2("circle", { cx: "50", cy: "59", r: "38", fill: skin }),
    /* @__PURE__ */ a$2("path", { d: "M80 36a38 38 0 0 1-52 54 46 46 0 0 0 52-54z", opacity: ".12" }),
    /* @__PURE__ */ a$2("path", { d: crown, fill: crownColour }),
    /* @__PURE__ */ a$2(
      "path",
      {
        d: features,
        fill: "none",
        stroke: "var(--ink)",
        "stroke-width": "4.5",
        "stroke-linecap": "round"
      }
    )
  ] });
}
const SETTLING = 400;
function useSettled(meaning, wait = SETTLING) {
  const [settledOn, settle] = s$1();
  d$1(() => {
    settle(void 0);
    const timer = setTimeout(() => settle({ meaning }), wait);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settledOn !== void 0 && settledOn.meaning === meaning;
}
function useOpenFor(subject) {
  const [asked, setAsked] = s$1();
  if (asked && asked.subject !== subject) setAsked(void 0);
  return [!!asked && asked.subject === subject, (open2) => setAsked(open2 ? { subject } : void 0)];
}
function useLapsing(lasts) {
  const [since, setSince] = s$1();
  d$1(() => {
    const timer = since && setTimeout(() => setSince(void 0), lasts);
    return () => clearTimeout(timer);
  }, [since]);
  return [!!since, (on) => setSince(on ? {} : void 0)];
}
function useKeys(actions, inSheet = false) {
  const latest2 = _$2(actions);
  latest2.current = actions;
  d$1(() => {
    const press = (event) => {
      const action2 = latest2.current[event.key?.toLowerCase()];
      if (!action2 || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("input:focus, select:focus")) return;
      if (!inSheet && document.querySelector("[role=dialog]")) return;
      event.preventDefault();
      action2();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
function useTicks(interval, start2 = true) {
  const [, tick2] = s$1(0);
  y$1(() => {
    const timer = start2 ? setInterval(() => tick2(Date.now()), interval) : void 0;
    return () => clearInterval(timer);
  }, [start2]);
}
function useArrivals(items, react) {
  const newest = Math.max(0, ...items.map((item) => item.id));
  const seen2 = _$2(newest);
  y$1(() => {
    for (const item of items) if (item.id > seen2.current) react(item);
    seen2.current = Math.max(seen2.current, newest);
  }, [newest]);
}
function useTask() {
  const [state2, setState] = s$1({});
  const run = async (task) => {
    if (state2.busy) return;
    setState({ busy: true });
    try {
      await task();
      setState({});
    } catch (error) {
      setState({ error });
    }
  };
  return { busy: !!state2.busy, error: state2.error, run };
}
function useWakeLock(wanted = true) {
  y$1(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock2;
    const take = () => {
      if (lock2 || document.hidden) return;
      const forget2 = () => lock2 = void 0;
      lock2 = navigator.wakeLock.request("screen").then((held) => {
        held.addEventListener("release", forget2);
        return held;
      }, forget2);
    };
    const events = ["visibilitychange", "pointerup", "click", "keydown"];
    take();
    for (const event of events) addEventListener(event, take, true);
    return () => {
      for (const event of events) removeEventListener(event, take, true);
      lock2?.then((held) => held?.release());
    };
  }, [wanted]);
}
const icon = "Icon_icon";
const css$1f = {
  icon
};
const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z";
const PATHS = {
  back: "M15 5l-7 7 7 7",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zm6 4h4",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zm0 0v14",
  bot: "M5 9h14v10H5zm7 0V5M9 13v2m6-2v2M2 13v3m20-3v3",
  bulb: "M9 18h6m-5 3h4M12 3a6 6 0 0 0-3 11v1h6v-1a6 6 0 0 0-3-11z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M5 13l5 5 9-12",
  clockwise: "M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",
  close: "M6 6l12 12M18 6L6 18",
  die: "M6 1h12q5 0 5 5v12q0 5-5 5H6q-5 0-5-5V6q0-5 5-5zm2 4a3 3 0 1 0 .01 0zm8 8a3 3 0 1 0 .01 0z",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  drop: "M12 3c4 5 6 8 6 12a6 6 0 0 1-12 0c0-4 2-7 6-12z",
  eye: EYE,
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z`,
  heart: "M12 20 4.5 12.5a4.6 4.6 0 0 1 7.5-5.3 4.6 4.6 0 0 1 7.5 5.3z",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2m0 3.5h.01`,
  hide: `${EYE}M4 3l16 18`,
  history: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  next: "M9 5l7 7-7 7",
  phone: "M7 3h10v18H7zm5 15h.01",
  plus: "M12 5v14M5 12h14",
  reverse: "M4 9h11a5 5 0 0 1 0 10H9M8 5 4 9l4 4",
  screen: "M3 5h18v12H3zm5 16h8m-4-4v4",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zm-3 9 2 2 4-4",
  smile: `${RING}M9 10h.01M15 10h.01M8 14c2 3 6 3 8 0`,
  star: "M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
  swap: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
  up: "M6 15l6-6 6 6",
  warning: "M12 3l10 18H2zm0 7v4m0 3.5h.01"
};
const FILLED = ["die", "drop", "heart", "star"];
function Icon({ name: name2, ...props }) {
  return /* @__PURE__ */ a$2(
    "svg",
    {
      class: classes(css$1f.icon, props.class),
      viewBox: "0 0 24 24",
      "aria-hidden": "true",
      fill: FILLED.includes(name2) ? "currentcolor" : "none",
      stroke: name2 === "die" ? "none" : "currentcolor",
      "stroke-width": "2",
      "stroke-linecap": "round",
      children: /* @__PURE__ */ a$2("path", { d: PATHS[name2] })
    }
  );
}
const button = "Button_button";
const small = "Button_small";
const gold = "Button_gold";
const red = "Button_red";
const quiet = "Button_quiet";
const round$1 = "Button_round";
const raised = "Button_raised";
const choice$2 = "Button_choice";
const disabled = "Button_disabled";
const busy = "Button_busy";
const sweep = "Button_sweep";
const css$1e = {
  button,
  small,
  gold,
  red,
  quiet,
  round: round$1,
  raised,
  choice: choice$2,
  disabled,
  busy,
  sweep
};
const buttonClasses = ({ kind, small: small2, class: own2 }) => classes(css$1e.button, kind && css$1e[kind], small2 && css$1e.small, own2);
function Button({ icon: icon2, disabled: disabled2, busy: busy2, takesFocus, ...props }) {
  const inert = disabled2 || busy2 || props.ignoreTaps;
  const button2 = _$2(null);
  y$1(() => {
    if (takesFocus && document.activeElement === document.body) {
      button2.current?.focus({ preventScroll: true });
    }
  }, []);
  return /* @__PURE__ */ a$2(
    "button",
    {
      ref: button2,
      type: props.submit ? "submit" : "button",
      class: classes(buttonClasses(props), disabled2 && css$1e.disabled, busy2 && css$1e.busy),
      "aria-label": props.label,
      "aria-pressed": props.pressed,
      "aria-disabled": inert || void 0,
      "aria-busy": busy2 || void 0,
      "data-next": props.ringed || void 0,
      tabIndex: props.tabIndex,
      onClick: (event) => inert ? event.preventDefault() : props.onClick?.(),
      children: [
        icon2 && /* @__PURE__ */ a$2(Icon, { name: icon2 }),
        props.text ?? props.children
      ]
    }
  );
}
function SteadyButton({ meaning, ...props }) {
  return /* @__PURE__ */ a$2(Button, { ...props, ignoreTaps: !useSettled(meaning) || !!props.ignoreTaps });
}
function IconButton(props) {
  return /* @__PURE__ */ a$2(Button, { kind: "round", ...props });
}
function LinkButton(props) {
  const { href, newTab, replace, icon: icon2 } = props;
  const follow = (event) => {
    if (newTab || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href, { replace });
  };
  return /* @__PURE__ */ a$2(
    "a",
    {
      href: hrefOf(href),
      class: buttonClasses(props),
      "aria-label": props.label,
      onClick: follow,
      ...newTab && { target: "_blank", rel: "noopener" },
      children: [
        icon2 && /* @__PURE__ */ a$2(Icon, { name: icon2 }),
        props.text ?? props.children
      ]
    }
  );
}
function taskQueue() {
  let last = Promise.resolve();
  return (task) => {
    const done2 = last.then(task);
    last = done2.catch(() => {
    });
    return done2;
  };
}
const TABLES_KEPT = 20;
const distinct = (held) => [...new Set(held.map(({ token }) => token))].map((token) => {
  const copies = held.filter((seat2) => seat2.token === token);
  return copies.find(({ player }) => player !== void 0) ?? { token };
});
const savedTables = () => readLocal("tables", []).map((table) => ({ ...table, held: distinct(table.held) }));
const savedSeats = (code2) => savedTables().find((table) => table.code === code2)?.held ?? [];
function saveSeats(code2, held) {
  const others2 = savedTables().filter((table) => table.code !== code2);
  const kept = held.length ? [{ code: code2, held, at: Date.now() }, ...others2] : others2;
  writeLocal("tables", kept.slice(0, TABLES_KEPT));
}
function lastTable() {
  const [last] = savedTables();
  return last && Date.now() - last.at < 12 * 36e5 ? last.code : void 0;
}
const normalizeCode = (typed) => typed.normalize("NFKC").replace(/%20|[\s-]/g, "").toUpperCase();
const FACES = [1, 2, 3, 4, 5, 6];
function lookOf(rules) {
  if (rules.ravens) return "raven";
  return rules.name === "dahua" ? "chinese" : "plain";
}
function readBid(call2) {
  const [, count2, face2, mark, turn2] = /^(\d+)x([1-6])([zf]?)(r?)$/.exec(call2) ?? [];
  if (!count2) return void 0;
  const marks2 = { zhai: mark === "z", fei: mark === "f", reverse: !!turn2 };
  return { call: call2, count: Number(count2), face: Number(face2), ...marks2 };
}
function readChallenge(call2) {
  const [word2, stake2 = 1, back = 1] = /^challenge(?: (\d+))?(?: back (\d+))?$/.exec(call2) ?? [];
  return word2 ? { call: call2, stake: Number(stake2), back: Number(back) } : void 0;
}
const stakeOf = (call2) => readChallenge(call2)?.stake ?? 0;
const challengeFor = (stake2, back = 1) => `challenge${stake2 > 1 ? ` ${stake2}` : ""}${back > 1 ? ` back ${back}` : ""}`;
const grownStake = (named2, bounces, cutIn, doubles = 0) => named2 + bounces << Number(cutIn) + doubles;
function forStake(call2, stake2) {
  const challenge2 = readChallenge(call2);
  return challenge2 && stake2 ? challengeFor(stake2, challenge2.back) : call2;
}
const challengeOf = ({ call: call2, bounces, cut_in }) => forStake(call2, grownStake(stakeOf(call2), bounces, cut_in));
function faceInWords(face2, look2) {
  return look2 === "raven" && face2 === 1 ? t("page.raven") : String(face2);
}
function bidInWords(bid2, look2) {
  const face2 = look2 === "raven" && bid2.face === 1 ? "raven" : bid2.face;
  const dice2 = t(`dice.${face2}`, { count: bid2.count });
  return bid2.zhai || bid2.fei ? t(bid2.zhai ? "call.zhai" : "call.fei", { dice: dice2 }) : dice2;
}
function callInWords(call2, look2) {
  const bid2 = readBid(call2);
  if (bid2) {
    const words = bidInWords(bid2, look2);
    return bid2.reverse ? t("call.reverse", { bid: words }) : words;
  }
  const { stake: stake2 = 0, back = 1 } = readChallenge(call2) ?? {};
  if (back > 1) return t(stake2 > 1 ? "call.serial_for" : "call.serial", { stake: stake2, back });
  return stake2 > 1 ? t("call.challenge_for", { stake: stake2 }) : t(`call.${call2}`);
}
function moveInWords(name2, call2, look2) {
  if (readBid(call2)) return t("page.move.bid", { name: name2, bid: callInWords(call2, look2) });
  const { stake: stake2 = 0, back = 1 } = readChallenge(call2) ?? {};
  if (back > 1) return t("page.move.serial", { name: name2, stake: stake2, back });
  return stake2 > 1 ? t("page.move.stake", { name: name2, stake: stake2 }) : t(`page.move.${call2}`, { name: name2 });
}
function challengeInWords(ending, names, look2) {
  const move = (seat2, call2) => moveInWords(names[seat2] ?? "", call2, look2);
  const answers2 = ending.answers.flatMap(
    (call2, i2) => call2 === "accept" ? [] : move(i2 % 2 ? ending.caller : ending.bidder, call2)
  );
  return [move(ending.caller, challengeOf(ending)), ...answers2];
}
const labelOf$1 = ({ name: name2, label: label2 }) => label2 ? say(label2) : name2;
const namesOf = (view) => view.seats.map(labelOf$1);
const nameOf = (view, seat2) => namesOf(view)[seat2 ?? -1] ?? "";
const seated = (view) => view.seats.filter((seat2) => !seat2.left);
const inPlay = (view) => view.phase !== "lobby" && view.phase !== "over";
const finishedRounds = ({ round: round2, phase }) => round2 - Number(phase === "bidding");
const viewerOf = (view) => view.seats[view.you?.seat ?? -1]?.id;
const isBlind = ({ you, seats: seats2 }) => !!seats2[you?.seat ?? -1]?.dice && !you?.dice.length;
function callsOf({ bids: bids2, phase, reveal: reveal2, stake: stake2 }) {
  const doubles = bids2.filter(({ call: call2 }) => call2 === "double").length;
  const shown2 = (call2) => phase === "bidding" || !reveal2 ? forStake(call2, stake2 >> doubles) : challengeOf(reveal2);
  return bids2.map((move) => stakeOf(move.call) ? { ...move, call: shown2(move.call) } : move);
}
const toasts = "toasts_toasts";
const banner = "toasts_banner";
const toast$1 = "toasts_toast";
const bad = "toasts_bad";
const css$1d = {
  toasts,
  banner,
  toast: toast$1,
  bad
};
const shown = y([]);
let count$1 = 0;
address$1.subscribe(() => shown.value = []);
function toast(words, bad2 = false) {
  const id = ++count$1;
  const others2 = shown.value.filter((item) => item.words !== words);
  shown.value = [...others2.slice(-1), { id, words, bad: bad2 }];
  const hide = () => shown.value = shown.value.filter((item) => item.id !== id);
  setTimeout(hide, Math.max(bad2 ? 5e3 : 3e3, words.length * 70));
}
const toastError = (error) => toast(errorMessage(error), true);
function Toasts() {
  return /* @__PURE__ */ a$2("div", { class: css$1d.toasts, role: "status", "aria-atomic": "false", children: shown.value.map(({ id, words, bad: bad2 }) => /* @__PURE__ */ a$2("p", { class: classes(css$1d.toast, bad2 && css$1d.bad), children: words }, id)) });
}
function Banner({ children }) {
  return /* @__PURE__ */ a$2("p", { class: classes(css$1d.toast, css$1d.bad, css$1d.banner), role: "alert", children });
}
const instanceOfAny = (object, constructors) => constructors.some((c2) => object instanceof c2);
let idbProxyableTypes;
let cursorAdvanceMethods;
function getIdbProxyableTypes() {
  return idbProxyableTypes || (idbProxyableTypes = [
    IDBIndex,
    IDBObjectStore,
    IDBCursor,
    IDBDatabase,
    IDBTransaction
  ]);
}
function getCursorAdvanceMethods() {
  return cursorAdvanceMethods || (cursorAdvanceMethods = ["advance", "continue", "continuePrimaryKey"].map((method) => IDBCursor.prototype[method]));
}
const transactionDoneMap = /* @__PURE__ */ new WeakMap();
const transformCache = /* @__PURE__ */ new WeakMap();
const reverseTransformCache = /* @__PURE__ */ new WeakMap();
function promisifyRequest(request2) {
  const promise = new Promise((resolve, reject) => {
    const unlisten = () => {
      request2.removeEventListener("success", success);
      request2.removeEventListener("error", error);
    };
    const success = () => {
      resolve(wrap(request2.result));
      unlisten();
    };
    const error = () => {
      reject(request2.error);
      unlisten();
    };
    request2.addEventListener("success", success);
    request2.addEventListener("error", error);
  });
  reverseTransformCache.set(promise, request2);
  return promise;
}
function cacheDonePromiseForTransaction(tx) {
  if (transactionDoneMap.has(tx))
    return;
  const done2 = new Promise((resolve, reject) => {
    const unlisten = () => {
      tx.removeEventListener("complete", complete);
      tx.removeEventListener("error", error);
      tx.removeEventListener("abort", error);
    };
    const complete = () => {
      resolve();
      unlisten();
    };
    const error = () => {
      reject(tx.error || new DOMException("AbortError", "AbortError"));
      unlisten();
    };
    tx.addEventListener("complete", complete);
    tx.addEventListener("error", error);
    tx.addEventListener("abort", error);
  });
  transactionDoneMap.set(tx, done2);
}
let idbProxyTraps = {
  get(target, prop, receiver) {
    if (target instanceof IDBTransaction) {
      if (prop === "done")
        return transactionDoneMap.get(target);
      if (prop === "store") {
        return receiver.objectStoreNames[1] ? void 0 : receiver.objectStore(receiver.objectStoreNames[0]);
      }
    }
    return wrap(target[prop]);
  },
  set(target, prop, value) {
    target[prop] = value;
    return true;
  },
  has(target, prop) {
    if (target instanceof IDBTransaction && (prop === "done" || prop === "store")) {
      return true;
    }
    return prop in target;
  }
};
function replaceTraps(callback) {
  idbProxyTraps = callback(idbProxyTraps);
}
function wrapFunction(func) {
  if (getCursorAdvanceMethods().includes(func)) {
    return function(...args) {
      func.apply(unwrap(this), args);
      return wrap(this.request);
    };
  }
  return function(...args) {
    return wrap(func.apply(unwrap(this), args));
  };
}
function transformCachableValue(value) {
  if (typeof value === "function")
    return wrapFunction(value);
  if (value instanceof IDBTransaction)
    cacheDonePromiseForTransaction(value);
  if (instanceOfAny(value, getIdbProxyableTypes()))
    return new Proxy(value, idbProxyTraps);
  return value;
}
function wrap(value) {
  if (value instanceof IDBRequest)
    return promisifyRequest(value);
  if (transformCache.has(value))
    return transformCache.get(value);
  const newValue = transformCachableValue(value);
  if (!Object.is(newValue, value)) {
    transformCache.set(value, newValue);
    reverseTransformCache.set(newValue, value);
  }
  return newValue;
}
const unwrap = (value) => reverseTransformCache.get(value);
function openDB(name2, version, { blocked, upgrade, blocking, terminated } = {}) {
  const request2 = indexedDB.open(name2, version);
  const openPromise = wrap(request2);
  if (upgrade) {
    request2.addEventListener("upgradeneeded", (event) => {
      upgrade(wrap(request2.result), event.oldVersion, event.newVersion, wrap(request2.transaction), event);
    });
  }
  if (blocked) {
    request2.addEventListener("blocked", (event) => blocked(
      // Casting due to https://github.com/microsoft/TypeScript-DOM-lib-generator/pull/1405
      event.oldVersion,
      event.newVersion,
      event
    ));
  }
  openPromise.then((db) => {
    if (terminated)
      db.addEventListener("close", () => terminated());
    if (blocking) {
      db.addEventListener("versionchange", (event) => blocking(event.oldVersion, event.newVersion, event));
    }
  }).catch(() => {
  });
  return openPromise;
}
const readMethods = ["get", "getKey", "getAll", "getAllKeys", "count"];
const writeMethods = ["put", "add", "delete", "clear"];
const cachedMethods = {};
function getMethod(target, prop) {
  if (!(target instanceof IDBDatabase && !(prop in target) && typeof prop === "string")) {
    return;
  }
  if (cachedMethods[prop])
    return cachedMethods[prop];
  const targetFuncName = prop.replace(/FromIndex$/, "");
  const useIndex = prop !== targetFuncName;
  const isWrite = writeMethods.includes(targetFuncName);
  if (
    // Bail if the target doesn't exist on the target. Eg, getAll isn't in Edge.
    !(targetFuncName in (useIndex ? IDBIndex : IDBObjectStore).prototype) || !(isWrite || readMethods.includes(targetFuncName))
  ) {
    return;
  }
  const method = async function(storeName, ...args) {
    const tx = this.transaction(storeName, isWrite ? "readwrite" : "readonly");
    let target2 = tx.store;
    if (useIndex)
      target2 = target2.index(args.shift());
    return (await Promise.all([
      target2[targetFuncName](...args),
      isWrite && tx.done
    ]))[0];
  };
  return cachedMethods[prop] = method;
}
replaceTraps((oldTraps) => ({
  ...oldTraps,
  get: (target, prop, receiver) => getMethod(target, prop) || oldTraps.get(target, prop, receiver),
  has: (target, prop) => !!getMethod(target, prop) || oldTraps.has(target, prop)
}));
const advanceMethodProps = ["advance", "continue", "continuePrimaryKey"];
const methodMap = {};
const advanceResults = /* @__PURE__ */ new WeakMap();
const ittrProxiedCursorToOriginalProxy = /* @__PURE__ */ new WeakMap();
const cursorIteratorTraps = {
  get(target, prop) {
    if (!advanceMethodProps.includes(prop))
      return target[prop];
    let cachedFunc = methodMap[prop];
    if (!cachedFunc) {
      cachedFunc = methodMap[prop] = function(...args) {
        advanceResults.set(this, ittrProxiedCursorToOriginalProxy.get(this)[prop](...args));
      };
    }
    return cachedFunc;
  }
};
async function* iterate(...args) {
  let cursor2 = this;
  if (!(cursor2 instanceof IDBCursor)) {
    cursor2 = await cursor2.openCursor(...args);
  }
  if (!cursor2)
    return;
  cursor2 = cursor2;
  const proxiedCursor = new Proxy(cursor2, cursorIteratorTraps);
  ittrProxiedCursorToOriginalProxy.set(proxiedCursor, cursor2);
  reverseTransformCache.set(proxiedCursor, unwrap(cursor2));
  while (cursor2) {
    yield proxiedCursor;
    cursor2 = await (advanceResults.get(proxiedCursor) || cursor2.continue());
    advanceResults.delete(proxiedCursor);
  }
}
function isIteratorProp(target, prop) {
  return prop === Symbol.asyncIterator && instanceOfAny(target, [IDBIndex, IDBObjectStore, IDBCursor]) || prop === "iterate" && instanceOfAny(target, [IDBIndex, IDBObjectStore]);
}
replaceTraps((oldTraps) => ({
  ...oldTraps,
  get(target, prop, receiver) {
    if (isIteratorProp(target, prop))
      return iterate;
    return oldTraps.get(target, prop, receiver);
  },
  has(target, prop) {
    return isIteratorProp(target, prop) || oldTraps.has(target, prop);
  }
}));
const NO_GAME = "";
const EDITION = "edition.2";
function repriced(game2, hasRecord) {
  if (!game2.studied || game2.sums?.[EDITION]) return game2;
  const { sums, rated, unread, ...rest } = game2;
  return { ...rest, studied: 0, unread: hasRecord ? 1 : void 0 };
}
function create(store) {
  const games2 = store.createObjectStore("games", { keyPath: "id" });
  games2.createIndex("at", "at");
  games2.createIndex("open", ["open", "at"]);
  games2.createIndex("stale", "stale");
  games2.createIndex("unread", ["unread", "at"]);
  games2.createIndex("rated", ["rules", "rated"]);
  const cards = store.createObjectStore("cards", { keyPath: "id" });
  cards.createIndex("due", "due");
  cards.createIndex("game", "game");
  store.createObjectStore("tables", { keyPath: "code" });
  store.createObjectStore("records");
  store.createObjectStore("reports");
}
let opening;
function open() {
  opening ??= openDB("dicecup-history", 2, {
    async upgrade(store, from, _2, all) {
      if (!from) return create(store);
      const recorded = new Set(await all.objectStore("records").getAllKeys());
      for (const game2 of await all.objectStore("games").getAll()) {
        all.objectStore("games").put(repriced(game2, recorded.has(game2.id)));
      }
      all.objectStore("reports").clear();
    },
    // A newer page in another tab must be able to upgrade.
    blocking: disconnect,
    terminated: disconnect
  });
  return opening;
}
function disconnect() {
  opening?.then((store) => store.close()).catch(() => {
  });
  opening = void 0;
}
async function readHistory(task) {
  try {
    const used = open();
    return await used.then(task).catch(async (error) => {
      if (error instanceof ApiError) throw error;
      if (opening === used) disconnect();
      return task(await open());
    });
  } catch (error) {
    if (error instanceof ApiError) throw error;
    const full2 = error?.name === "QuotaExceededError";
    throw new ApiError(507, full2 ? "study.storage.full" : "study.storage.none");
  }
}
const revision = y(0);
const STORES = ["games", "records", "tables", "cards", "reports"];
const writeHistory = (task) => readHistory(async (store) => {
  const all = store.transaction(STORES, "readwrite");
  const stores = Object.fromEntries(STORES.map((name2) => [name2, all.objectStore(name2)]));
  const undo = (error) => {
    if (!all.error) all.abort();
    throw error;
  };
  const [result2] = await Promise.all([task(stores).catch(undo), all.done]);
  revision.value++;
  return result2;
});
const useHistory = (read2, inputs = []) => useLoad(() => readHistory(read2), [revision.value, ...inputs]);
async function latest$2(store, index, count2, range) {
  const games2 = [];
  let cursor2 = await store.transaction("games").store.index(index).openCursor(range, "prev");
  while (cursor2 && games2.push(cursor2.value) < count2) cursor2 = await cursor2.continue();
  return games2;
}
const cardFor = (puzzle, game2) => ({
  id: JSON.stringify(puzzle),
  game: game2.id,
  puzzle,
  streak: 0,
  due: game2.at
});
const deleteGame = (id) => writeHistory(async ({ games: games2, records, cards }) => {
  for (const card2 of await cards.index("game").getAllKeys(id)) await cards.delete(card2);
  await games2.delete(id);
  await records.delete(id);
});
const ROUNDS_BETWEEN_RECORDS = 10;
const LOOK_AGAIN$1 = 36e5;
const TABLES_AT_ONCE = 20;
let latest$1;
let warned = false;
function saveToHistory(transport, code2, view, held) {
  const [rounds2, over2] = [finishedRounds(view), view.phase === "over"];
  const scores2 = view.seats.map(({ name: name2, points: points2 }) => [name2, points2]);
  const news = JSON.stringify([
    code2,
    view.game,
    view.phase === "lobby",
    rounds2,
    over2,
    scores2,
    held
  ]);
  if (news === latest$1?.news && !latest$1.again) return;
  const attempt = { transport, news };
  latest$1 = attempt;
  if (held.length) askToPersist();
  saveView(code2, view, held, { present: true }).then(
    () => {
      warned = false;
      const due = over2 || transport.mayVanish || rounds2 % ROUNDS_BETWEEN_RECORDS === 0;
      if (due) syncRecords(transport).catch(ignoreFailure);
    },
    (error) => {
      attempt.again = () => saveToHistory(transport, code2, view, held);
      if (!warned) toastError(error);
      warned = true;
    }
  );
}
const ignoreFailure = () => {
};
const placeholderGame = (table, me, at) => ({
  id: randomId(),
  rules: "",
  at,
  players: [],
  me,
  rounds: 0,
  finished: false,
  table,
  stale: 1,
  studied: 0
});
function owner$2(view, held) {
  const own2 = view.seats.filter(({ id, left }) => !left && held.some((h2) => h2.player === id));
  return (own2.sort((a2, b2) => a2.id - b2.id)[0] ?? view.seats[view.you?.seat ?? -1])?.name;
}
function scored(game2, view, seated2, at) {
  const players2 = view.seats.map(({ name: name2, bot, points: points2, rank: rank2, played }) => ({
    name: name2,
    bot,
    points: points2,
    rank: rank2,
    played
  }));
  const [rounds2, finished] = [finishedRounds(view), view.phase === "over"];
  const now2 = { rules: view.rules.name, players: players2, rounds: rounds2, finished };
  const moved = JSON.stringify({ ...game2, ...now2 }) !== JSON.stringify(game2);
  return {
    ...game2,
    ...now2,
    lives: !!view.rules.settings.lives,
    at: moved && at || game2.at,
    open: seated2 && !finished ? 1 : void 0,
    stale: moved ? 1 : game2.stale
  };
}
const saveView = (code2, view, inHand, { present, since }) => writeHistory(async ({ tables, games: games2 }) => {
  const known = await tables.get(code2);
  const held = inHand.length ? inHand : known?.held ?? [];
  const me = owner$2(view, held);
  if (!held.length) return;
  const ids = known?.games ?? {};
  const first = Math.min(since ? 1 : view.game, ...Object.keys(ids).map(Number));
  const at = since ?? (present || !known ? Date.now() : known.seen);
  for (let number = first; number <= view.game - Number(view.phase === "lobby"); number++) {
    const id = ids[number];
    const met = me ? placeholderGame({ code: code2, number }, me, at) : void 0;
    const game2 = id ? await games2.get(id) : met;
    if (!game2?.table) continue;
    ids[number] = game2.id;
    if (number === view.game) {
      await games2.put(scored(game2, view, !!me, present ? at : void 0));
    } else if (game2.open || !id) {
      await games2.put({ ...game2, open: void 0, stale: 1 });
    }
  }
  await tables.put({ code: code2, held, games: ids, seen: Date.now(), lobby: view.phase === "lobby" });
});
const isGone = (error) => error instanceof ApiError && [404, 410].includes(error.status);
const isOutOfReach = (error) => error instanceof ApiError && error.code === OUT_OF_REACH;
async function recordOf(transport, { table }) {
  if (!table) return null;
  const path = `/tables/${table.code}/record${table.number ? `?game=${table.number}` : ""}`;
  return request(transport, path, { seconds: 30 }).catch((error) => {
    if (isGone(error)) return null;
    if (isOutOfReach(error)) return void 0;
    throw error;
  });
}
async function fetchRecords(transport) {
  for (const asked of await readHistory((store) => store.getAllFromIndex("games", "stale"))) {
    const record = asked.rules && !asked.rounds ? null : await recordOf(transport, asked);
    if (record === void 0) continue;
    await writeHistory(async ({ games: games2, records }) => {
      const game2 = await games2.get(asked.id);
      if (!game2) return;
      if (record) await records.put(record, game2.id);
      const behind = game2.rounds !== asked.rounds || game2.finished !== asked.finished;
      const unread = record ? 1 : game2.unread;
      if (!record && !game2.open && !game2.rounds && !behind) await games2.delete(game2.id);
      else await games2.put({ ...game2, stale: behind ? 1 : void 0, unread });
    });
  }
}
const enqueue = taskQueue();
const syncRecords = (transport) => enqueue(() => fetchRecords(transport));
const closeTable = (code2, held = [], lastSeen) => writeHistory(async ({ tables, games: games2 }) => {
  const ids = (await tables.get(code2))?.games;
  if (!ids && !held.length) return;
  for (const id of Object.values(ids ?? {})) {
    const game2 = await games2.get(id);
    if (game2?.open) await games2.put({ ...game2, open: void 0, stale: 1 });
  }
  const me = myName.value || t("page.name.default");
  if (!ids && lastSeen) await games2.put(placeholderGame({ code: code2, number: 0 }, me, lastSeen));
  await tables.put({ code: code2, held, games: ids ?? {}, seen: Date.now() });
});
const postpone = (code2) => writeHistory(async ({ tables }) => {
  const known = await tables.get(code2);
  if (known) await tables.put({ ...known, seen: Date.now() });
});
async function refreshTable(transport, code2, held, since) {
  const token = held.find(({ player }) => player === void 0)?.token;
  const path = `/tables/${encodeURIComponent(code2)}`;
  try {
    await saveView(code2, await request(transport, path, { token }), held, { since });
  } catch (error) {
    if (isOutOfReach(error)) return postpone(code2);
    if (!isGone(error) && error.status !== 401) throw error;
    await closeTable(code2, held, since);
  }
}
async function catchUp(transport) {
  for (const { code: code2, held, at } of savedTables()) {
    if (!await readHistory((store) => store.getKey("tables", code2)))
      await refreshTable(transport, code2, held, at || 1);
  }
  const due = await readHistory(async (store) => {
    const open2 = await store.getAllFromIndex("games", "open");
    const found2 = await Promise.all(
      open2.map(({ table }) => store.get("tables", table?.code ?? ""))
    );
    return found2.flatMap((table) => table && Date.now() - table.seen > LOOK_AGAIN$1 ? table : []);
  });
  for (const { code: code2, held } of due.sort((a2, b2) => a2.seen - b2.seen).slice(0, TABLES_AT_ONCE)) {
    await refreshTable(transport, code2, held);
  }
  await syncRecords(transport);
}
async function restoreSeats(code2) {
  const followed = await readHistory((store) => store.get("tables", code2));
  if (followed && !savedSeats(code2).length) saveSeats(code2, followed.held);
}
function onLeaving() {
  latest$1?.again?.();
  if (latest$1) syncRecords(latest$1.transport).catch(ignoreFailure);
}
address$1.subscribe(onLeaving);
document.addEventListener("visibilitychange", onLeaving);
const game = "GameRow_game";
const css$1c = {
  game
};
const POINTS = { raven: "study.points.won", dahua: "penalties" };
const characterOf = ({ name: name2, bot }) => bot && hasText(`character.${name2.toLowerCase()}`) ? name2.toLowerCase() : void 0;
const playerName = (player) => characterOf(player) ? t(`character.${characterOf(player)}`) : player.name;
const withLevel = (player) => player.bot && hasText(`page.bot.${player.bot}`) ? t("study.bot", { name: playerName(player), level: t(`page.bot.${player.bot}`) }) : playerName(player);
const PlayerIcon = ({ player, seat: seat2 }) => characterOf(player) ? /* @__PURE__ */ a$2(Portrait, { character: characterOf(player) }) : /* @__PURE__ */ a$2(Cup, { player: seat2 });
const when = (at) => new Date(at).toLocaleString(language$1.value, {
  year: new Date(at).getFullYear() === (/* @__PURE__ */ new Date()).getFullYear() ? void 0 : "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "numeric"
});
function givenUp({ rules, finished, players: players2 }) {
  const [winner2, loser] = [...players2].sort((a2, b2) => a2.rank - b2.rank);
  const decided = rules === "raven" && finished && winner2 && loser && winner2.rank < loser.rank;
  return !!decided && loser.points >= winner2.points;
}
function result(game2) {
  const { players: players2, me, finished } = game2;
  const own2 = players2.find(({ name: name2 }) => name2 === me);
  if (!finished || !own2) return t(finished ? "study.game.over" : "study.game.unfinished");
  const ahead = players2.filter(({ rank: rank2 }) => rank2 === 1);
  if (own2.rank === 1) return t(ahead.length > 1 ? "study.game.tied" : "study.game.won");
  if (givenUp(game2)) return t("study.game.resigned");
  const place = { rank: own2.rank, players: players2.length };
  return players2.length === 2 ? t("study.game.lost") : t("study.game.place", place);
}
const pointsInWords$1 = ({ rules, lives }, count2) => t(POINTS[rules] ?? (lives ? "page.lives_left" : "study.points.dice"), { count: count2 });
function score$2(game2, own2, other) {
  const { rules, rounds: rounds2 } = game2;
  if (own2?.rank === 1 && givenUp(game2)) return t("study.game.they_resigned");
  if (!own2 || !rounds2) return t("page.round", { round: rounds2 + 1 });
  return rules === "raven" ? `${own2.points}–${other?.points}` : pointsInWords$1(game2, own2.points);
}
function GameRow({ game: game2, onClick }) {
  const own2 = game2.players.find(({ name: name2 }) => name2 === game2.me);
  const others2 = game2.players.filter((player) => player !== own2);
  const [first] = others2;
  return /* @__PURE__ */ a$2(Button, { class: css$1c.game, onClick, children: [
    first && /* @__PURE__ */ a$2(PlayerIcon, { player: first, seat: game2.players.indexOf(first) }),
    /* @__PURE__ */ a$2("span", { class: typography.who, children: [
      /* @__PURE__ */ a$2("bdi", { children: listing(others2.map(withLevel)) }),
      /* @__PURE__ */ a$2("small", { children: t(`preset.${game2.rules}`) }),
      /* @__PURE__ */ a$2("small", { children: when(game2.at) })
    ] }),
    /* @__PURE__ */ a$2("span", { class: typography.score, children: [
      /* @__PURE__ */ a$2("b", { children: game2.open ? t("study.continue") : result(game2) }),
      /* @__PURE__ */ a$2("small", { children: score$2(game2, own2, first) })
    ] })
  ] });
}
async function resume({ table }) {
  await restoreSeats(table?.code ?? "").catch(ignoreFailure);
  go(`/t/${table?.code}`);
}
const soundOn = preference("sound", true);
let audio;
let touched = false;
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    touched ||= gesture === "click";
    if (!soundOn.value) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {
    });
  });
}
const GONG = [65, 98, 147, 211, 317].map((pitch, i2) => [0.3, pitch, 1.8, 0.3 / (i2 + 1)]);
const fanfare = (start2) => [523, 659, 784, 1047].map((pitch, i2) => [start2 + i2 * 0.12, pitch, 0.45, 0.13]);
const SOUNDS = {
  roll: [0, 0.05, 0.12, 0.16, 0.25, 0.31, 0.42, 0.5].map(
    (delay, i2) => [delay, 1300 + i2 * 370 % 900, 0.03, 0.12]
  ),
  bid: [[0, 420, 0.07, 0.2]],
  turn: [
    [0, 659, 0.16, 0.14],
    [0.11, 880, 0.3, 0.14]
  ],
  reveal: [
    [0, 110, 0.3, 0.5],
    [0.14, 82, 0.5, 0.5]
  ],
  bounce: [880, 587, 392, 587, 880].map((pitch, i2) => [i2 * 0.06, pitch, 0.09, 0.14]),
  kill: GONG,
  sweep: [...GONG, ...fanfare(3.4)],
  over: fanfare(0)
};
function play(sound) {
  if (sound === "turn" && touched) navigator.vibrate?.([80, 60, 80]);
  if (!soundOn.value || audio?.state !== "running") return;
  for (const [delay, frequency, length, volume] of SOUNDS[sound]) {
    const start2 = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(volume, start2);
    fade.gain.exponentialRampToValueAtTime(1e-3, start2 + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start2);
    tone.stop(start2 + length);
  }
}
const track = "fields_track";
const segments = "fields_segments";
const stepper = "fields_stepper";
const plusMinus = "fields_plusMinus";
const field = "fields_field";
const inputRow = "fields_inputRow";
const language = "fields_language";
const warning = "fields_warning";
const css$1b = {
  track,
  "switch": "fields_switch",
  segments,
  stepper,
  plusMinus,
  field,
  inputRow,
  language,
  warning
};
const INPUT_ROW = classes(layout.beside, css$1b.inputRow);
function Wording({ label: label2, about: about2 }) {
  return /* @__PURE__ */ a$2("span", { class: typography.wording, children: [
    label2,
    about2 && /* @__PURE__ */ a$2("small", { children: about2 })
  ] });
}
function FoldTitle(props) {
  return /* @__PURE__ */ a$2("summary", { class: layout.row, children: [
    /* @__PURE__ */ a$2(Wording, { ...props }),
    /* @__PURE__ */ a$2(Icon, { name: "down" })
  ] });
}
function Switch(props) {
  return /* @__PURE__ */ a$2(
    "button",
    {
      type: "button",
      class: classes(layout.row, css$1b.switch, props.class),
      role: "switch",
      "aria-checked": props.on,
      "data-next": props.ringed || void 0,
      "aria-disabled": props.disabled || void 0,
      onClick: () => props.disabled || props.onChange(!props.on),
      children: [
        /* @__PURE__ */ a$2(Wording, { ...props }),
        /* @__PURE__ */ a$2("span", { class: css$1b.track })
      ]
    }
  );
}
function Segments(props) {
  const { label: label2, value, choices: choices2, onChange } = props;
  return /* @__PURE__ */ a$2("fieldset", { class: classes(css$1b.segments, props.class), "aria-label": label2, children: choices2.map(([choice2, words]) => /* @__PURE__ */ a$2(Button, { pressed: choice2 === value, onClick: () => onChange(choice2), children: words }, words)) });
}
function Dropdown({ label: label2, value, choices: choices2, onChange }) {
  return /* @__PURE__ */ a$2(
    "select",
    {
      "aria-label": label2,
      value: choices2.findIndex(([choice2]) => choice2 === value),
      onChange: ({ currentTarget }) => onChange(choices2[currentTarget.selectedIndex]?.[0]),
      children: choices2.map(([, words], i2) => /* @__PURE__ */ a$2("option", { value: i2, children: words }, i2))
    }
  );
}
function Select(props) {
  return /* @__PURE__ */ a$2("label", { class: layout.row, children: [
    /* @__PURE__ */ a$2(Wording, { ...props }),
    /* @__PURE__ */ a$2(Dropdown, { ...props })
  ] });
}
const ANSWER_WITHIN$1 = 3e3;
function Stepper(props) {
  const { label: label2 } = props;
  const [low, high] = props.range;
  const [asked, setAsked] = s$1();
  const [typed, setTyped] = s$1();
  y$1(() => {
    const timer = setTimeout(() => setAsked(void 0), asked === props.value ? 0 : ANSWER_WITHIN$1);
    return () => clearTimeout(timer);
  }, [asked, props.value]);
  const value = asked ?? props.value;
  const ask = (wanted) => {
    const next2 = Math.min(Math.max(wanted, low), high);
    setTyped(void 0);
    if (next2 === value) return;
    setAsked(next2);
    props.onChange(next2);
  };
  const type = (field2) => {
    const digits = field2.value.normalize("NFKC").replace(/\D/g, "");
    if (digits) ask(Number(digits));
    field2.value = digits && String(Math.min(Number(digits), high));
    setTyped(field2.value);
  };
  return /* @__PURE__ */ a$2("div", { class: classes(layout.row, css$1b.stepper), children: [
    /* @__PURE__ */ a$2(Wording, { ...props }),
    /* @__PURE__ */ a$2("span", { class: css$1b.plusMinus, children: [
      /* @__PURE__ */ a$2(
        IconButton,
        {
          kind: "raised",
          icon: "minus",
          label: t("page.less", { what: label2 }),
          disabled: value <= low,
          onClick: () => ask(value - 1)
        }
      ),
      /* @__PURE__ */ a$2(
        "input",
        {
          inputMode: "numeric",
          "aria-label": label2,
          value: typed ?? value,
          onFocus: (event) => event.currentTarget.select(),
          onInput: (event) => type(event.currentTarget),
          onBlur: () => setTyped(void 0)
        }
      ),
      /* @__PURE__ */ a$2("span", { class: layout.unseen, role: "status", children: value }),
      /* @__PURE__ */ a$2(
        IconButton,
        {
          kind: "raised",
          icon: "plus",
          label: t("page.more", { what: label2 }),
          disabled: value >= high,
          onClick: () => ask(value + 1)
        }
      )
    ] })
  ] });
}
function Submit({ task, text }) {
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(ErrorMessage, { error: task.error }),
    /* @__PURE__ */ a$2(Button, { kind: "gold", submit: true, busy: task.busy, text })
  ] });
}
function Field({ label: label2, children }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the input is the child
    /* @__PURE__ */ a$2("label", { class: css$1b.field, children: [
      label2,
      children
    ] })
  );
}
function NameField(props) {
  return /* @__PURE__ */ a$2(Field, { label: t("page.name"), children: /* @__PURE__ */ a$2(
    "input",
    {
      required: true,
      "data-first": true,
      autocomplete: "nickname",
      enterkeyhint: "go",
      value: props.value,
      onInput: (event) => props.onInput(event.currentTarget.value)
    }
  ) });
}
function Form(props) {
  const submit = (event) => {
    event.preventDefault();
    props.onSubmit();
  };
  return /* @__PURE__ */ a$2("form", { class: props.inline ? INPUT_ROW : layout.stack, onSubmit: submit, children: props.children });
}
function YesOrNo(props) {
  return /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
    /* @__PURE__ */ a$2(SteadyButton, { onClick: () => props.onPick(false), text: t(props.no) }),
    /* @__PURE__ */ a$2(SteadyButton, { kind: "gold", takesFocus: true, onClick: () => props.onPick(true), text: t(props.yes) })
  ] });
}
function Warning({ children }) {
  return /* @__PURE__ */ a$2("p", { class: classes(layout.beside, css$1b.warning), role: "alert", children: [
    /* @__PURE__ */ a$2(Icon, { name: "warning" }),
    /* @__PURE__ */ a$2("span", { children })
  ] });
}
function ErrorMessage({ error }) {
  return error ? /* @__PURE__ */ a$2(Warning, { children: errorMessage(error) }) : null;
}
function LanguagePicker() {
  return /* @__PURE__ */ a$2("label", { class: css$1b.language, children: [
    /* @__PURE__ */ a$2(Icon, { name: "globe" }),
    /* @__PURE__ */ a$2(
      "select",
      {
        "aria-label": t("page.language"),
        value: language$1.value,
        onChange: (event) => language$1.value = event.currentTarget.value,
        children: Object.entries(LANGUAGES).map(([tag2, name2]) => /* @__PURE__ */ a$2("option", { value: tag2, lang: tag2, children: name2 }, tag2))
      }
    )
  ] });
}
function SoundSwitch() {
  return /* @__PURE__ */ a$2(Switch, { label: t("page.sound"), on: soundOn.value, onChange: (on) => soundOn.value = on });
}
function tableAt({ pathname }) {
  const [, first, code2, last] = pathname.split("/");
  if (first !== "t" || !code2) return void 0;
  const screen = last === "screen";
  return { code: normalizeCode(code2), screen, invitation: screen ? void 0 : last };
}
const bar$4 = "Header_bar";
const css$1a = {
  bar: bar$4
};
function Header(props) {
  return /* @__PURE__ */ a$2("header", { class: classes(layout.line, css$1a.bar, props.class), children: props.children });
}
const bar$3 = "Page_bar";
const css$19 = {
  bar: bar$3
};
function labelOf(path) {
  const code2 = tableAt(new URL(path, location.href))?.code;
  if (code2) return t("page.table.back", { code: code2 });
  return t(/^\/(\?|$)/.test(path) ? "page.home" : "page.back");
}
function Page({ from = "/", ...props }) {
  const back = previousScreen() ?? from;
  return /* @__PURE__ */ a$2("div", { class: classes(layout.page, props.class), children: [
    /* @__PURE__ */ a$2(Header, { class: css$19.bar, children: [
      /* @__PURE__ */ a$2(LinkButton, { href: back, kind: "round", icon: "back", label: labelOf(back) }),
      /* @__PURE__ */ a$2("h1", { children: props.title }),
      props.tool,
      /* @__PURE__ */ a$2(LanguagePicker, {})
    ] }),
    /* @__PURE__ */ a$2("main", { class: layout.stack, children: props.children })
  ] });
}
const COACH_TIMEOUT = 90;
const BUSY_WAIT = 3e3;
async function askCoach(transport, path, body2, signal) {
  for (; ; ) {
    try {
      return await request(transport, path, { body: body2, seconds: COACH_TIMEOUT, signal });
    } catch (error) {
      if (error.status !== 429) throw error;
      await sleep(error.wait(BUSY_WAIT));
      if (signal?.aborted) throw error;
    }
  }
}
const meters = "Meter_meters";
const main$1 = "Meter_main";
const percent$1 = "Meter_percent";
const label = "Meter_label";
const bar$2 = "Meter_bar";
const css$18 = {
  meters,
  main: main$1,
  percent: percent$1,
  label,
  bar: bar$2
};
const RARE = 5e-3;
function percent(chance) {
  const whole = Math.round(100 * chance);
  return chance === 0 || chance === 1 ? whole : Math.min(Math.max(whole, 1), 99);
}
function Meters({ children }) {
  return /* @__PURE__ */ a$2("ul", { class: css$18.meters, children });
}
function Meter(props) {
  return /* @__PURE__ */ a$2("li", { class: classes(props.main && css$18.main), children: [
    /* @__PURE__ */ a$2("span", { class: classes(layout.line, css$18.label), children: props.children }),
    /* @__PURE__ */ a$2("span", { class: css$18.bar, style: { "--share": props.chance } }),
    /* @__PURE__ */ a$2("b", { class: css$18.percent, children: [
      percent(props.chance),
      "%"
    ] })
  ] });
}
const PRESETS = ["raven", "dahua", "dudo", "classic"];
const SAVED_OPTIONS = ["aloud", "hints", "clock", "unit"];
function gameOf({ name: name2, settings, house_rules }) {
  const changed2 = Object.entries(settings).filter(([setting2]) => house_rules.includes(setting2));
  return { rules: name2, settings: Object.fromEntries(changed2) };
}
function setupOf({ rules, options }) {
  const set = SAVED_OPTIONS.filter((name2) => options[name2]).map((name2) => [name2, options[name2]]);
  return { ...gameOf(rules), options: Object.fromEntries(set) };
}
const savedSetup = (rules = "dahua") => readLocal("setup", { rules, settings: {}, options: {} });
const saveSetup = (setup) => writeLocal("setup", setup);
function pathTo({ rules, settings, options }) {
  const pairs = Object.entries({ rules, ...settings, ...options });
  return `/?${new URLSearchParams(pairs.map(([k2, v2]) => [k2, String(v2)]))}`;
}
function setupIn(query) {
  const rules = query.get("rules");
  if (!rules) return void 0;
  const setup = { rules, settings: {}, options: {} };
  for (const [name2, text] of query) {
    if (name2 === "rules") continue;
    const literal = name2 !== "unit" && /^(true|false|null|0|[1-9]\d*)$/.test(text);
    const value = literal ? JSON.parse(text) : text;
    if (!SAVED_OPTIONS.some((option) => option === name2)) setup.settings[name2] = value;
    else if (fits(name2, value)) Object.assign(setup.options, { [name2]: value });
  }
  return setup;
}
function fits(option, value) {
  if (option === "unit") return [...String(value)].length <= 24;
  if (option === "clock") return typeof value === "number" && value >= 5 && value <= 300;
  return typeof value === "boolean";
}
const MEMORY = 30;
const revealStep = (round2) => round2.grades.length + 1;
const lostBy = (round2, seat2) => !!round2.reveal.penalties[seat2];
const isOwn = ({ by }) => by === "player" || by === "hint";
const ownGrades = (round2, seat2) => round2.grades.filter((grade) => grade.seat === seat2 && isOwn(grade));
const gradeAt = ({ rounds: rounds2 }, { round: round2, step: step2 }) => rounds2[round2]?.grades[step2 - 1];
const pastOf = (game2, round2) => game2.pages.flat().slice(Math.max(round2 - MEMORY, 0), round2);
function useReview(game2) {
  const transport = useTransport();
  const [{ pages, ...graded }, setGraded] = s$1({
    pages: 0,
    rounds: [],
    summary: { rounds: 0, seats: [] },
    results: []
  });
  const [error, setError] = s$1();
  const page2 = game2.pages[pages];
  y$1(() => {
    if (!page2 || error) return;
    const stop = new AbortController();
    const body2 = {
      ...gameOf(game2.rules),
      names: game2.names,
      rounds: page2,
      past: pastOf(game2, graded.rounds.length),
      summary: graded.summary
    };
    askCoach(transport, "/review/grades", body2, stop.signal).then(
      ({ rounds: rounds2, ...totals }) => {
        const more = rounds2.map((round2, i2) => ({ ...round2, played: page2[i2] }));
        setGraded({ pages: pages + 1, rounds: [...graded.rounds, ...more], ...totals });
      },
      (error2) => stop.signal.aborted || setError(error2)
    );
    return () => stop.abort();
  }, [page2, error]);
  const review2 = { game: game2, ...graded };
  return { review: review2, complete: !page2, error, resume: () => setError(void 0) };
}
const sign$2 = "Verdict_sign";
const verdict$1 = "Verdict_verdict";
const css$17 = {
  sign: sign$2,
  verdict: verdict$1
};
const VERDICTS = {
  best: { sign: "★", colour: "#5fd6b4" },
  good: { sign: "✓", colour: "#a9d67c" },
  forced: { sign: "=", colour: "var(--muted)" },
  inaccuracy: { sign: "?!", colour: "#f4d35e" },
  mistake: { sign: "?", colour: "#f9a35b" },
  blunder: { sign: "??", colour: "#ff8377" }
};
function Sign({ verdict: verdict2, label: label2, ...props }) {
  const { sign: sign2, colour } = VERDICTS[verdict2];
  return /* @__PURE__ */ a$2(
    "span",
    {
      class: classes(css$17.sign, props.class),
      style: { "--grade": colour, ...props.style },
      role: "img",
      "aria-label": label2 ?? t(`coach.verdict.${verdict2}`),
      children: props.sign ?? sign2
    }
  );
}
function Verdict({ verdict: verdict2 }) {
  return /* @__PURE__ */ a$2("b", { class: css$17.verdict, style: { "--grade": VERDICTS[verdict2].colour }, children: [
    /* @__PURE__ */ a$2("span", { class: css$17.sign, "aria-hidden": "true", children: VERDICTS[verdict2].sign }),
    t(`coach.verdict.${verdict2}`)
  ] });
}
const chart = "Chart_chart";
const head$2 = "Chart_head";
const rounds = "Chart_rounds";
const scale = "Chart_scale";
const round = "Chart_round";
const lost$2 = "Chart_lost";
const current = "Chart_current";
const plot = "Chart_plot";
const cursor = "Chart_cursor";
const sign$1 = "Chart_sign";
const compact$1 = "Chart_compact";
const css$16 = {
  chart,
  head: head$2,
  rounds,
  scale,
  round,
  lost: lost$2,
  current,
  plot,
  cursor,
  sign: sign$1,
  compact: compact$1
};
const ROUNDS_IN_VIEW = 12;
function inWords(round2, seat2) {
  const chances = round2.chart[seat2] ?? [];
  if (!chances.length) return [];
  const [from, to] = [percent(chances[0] ?? 0), percent(chances[chances.length - 2] ?? 0)];
  const result2 = lostBy(round2, seat2) ? "lost" : "won";
  return [t(`coaching.chart.${result2}`, { round: round2.reveal.round, from, to })];
}
function RoundPlot({ round: round2, seat: seat2, step: step2, onPick }) {
  const last = revealStep(round2);
  const chances = round2.chart[seat2] ?? [];
  const line2 = chances.map((chance, i2) => `${i2 / last},${1 - chance}`).join(" ");
  const at = (i2) => ({ "--x": i2 / last, "--y": chances[i2] ?? 0.5 });
  const pick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(Math.min(Math.max(Math.round((clientX - left) / width * last), 0), last));
  };
  const lost2 = lostBy(round2, seat2);
  const isPoor = (grade) => grade.flagged && isOwn(grade) && grade.seat === seat2;
  return /* @__PURE__ */ a$2("div", { class: classes(css$16.round, lost2 && css$16.lost, step2 !== void 0 && css$16.current), children: [
    /* @__PURE__ */ a$2("div", { class: css$16.plot, onClick: pick, "aria-hidden": "true", children: [
      line2 && /* @__PURE__ */ a$2("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true", children: [
        /* @__PURE__ */ a$2("polygon", { points: `0,1 ${line2} 1,1`, fill: "currentcolor", opacity: "0.25" }),
        /* @__PURE__ */ a$2("polyline", { points: line2, fill: "none", stroke: "currentcolor", "stroke-width": "2" })
      ] }),
      step2 !== void 0 && /* @__PURE__ */ a$2("span", { class: css$16.cursor, style: at(step2) }),
      round2.grades.map(
        (grade, move) => isPoor(grade) && /* @__PURE__ */ a$2(Sign, { verdict: grade.verdict, class: css$16.sign, style: at(move + 1) }, move)
      )
    ] }),
    /* @__PURE__ */ a$2("small", { children: round2.reveal.round })
  ] });
}
function Chart({ review: review2, seat: seat2, moment: moment2, compact: compact2, onVisit, onTurn }) {
  const dozen = moment2.round - moment2.round % ROUNDS_IN_VIEW;
  const latest2 = Math.max(review2.rounds.length - ROUNDS_IN_VIEW, 0);
  const first = Math.min(dozen, latest2);
  const rounds2 = review2.rounds.slice(first, first + ROUNDS_IN_VIEW);
  const title2 = t("coaching.chart", { name: review2.game.names[seat2] ?? "" });
  const words = sentences(rounds2.flatMap((round2) => inWords(round2, seat2)));
  const turn2 = (icon2, label2, round2) => /* @__PURE__ */ a$2(
    IconButton,
    {
      icon: icon2,
      label: label2,
      disabled: !review2.rounds[round2],
      onClick: () => onTurn({ round: round2, step: 0 })
    }
  );
  return /* @__PURE__ */ a$2("section", { class: classes(layout.card, css$16.chart, compact2 && css$16.compact), children: [
    /* @__PURE__ */ a$2("div", { class: css$16.head, children: [
      /* @__PURE__ */ a$2("h3", { children: title2 }),
      latest2 > 0 && turn2("back", t("coaching.chart.earlier"), dozen - ROUNDS_IN_VIEW),
      latest2 > 0 && turn2("next", t("coaching.chart.later"), dozen + ROUNDS_IN_VIEW)
    ] }),
    /* @__PURE__ */ a$2("div", { class: css$16.rounds, role: "img", "aria-label": words || title2, children: [
      /* @__PURE__ */ a$2("div", { class: css$16.scale, children: [
        /* @__PURE__ */ a$2("small", { children: "100%" }),
        /* @__PURE__ */ a$2("small", { children: "50%" }),
        /* @__PURE__ */ a$2("small", { children: "0" })
      ] }),
      rounds2.map((round2, i2) => /* @__PURE__ */ a$2(
        RoundPlot,
        {
          round: round2,
          seat: seat2,
          step: moment2.round === first + i2 ? moment2.step : void 0,
          onPick: (step2) => onVisit({ round: first + i2, step: step2 })
        },
        first + i2
      ))
    ] }),
    !compact2 && /* @__PURE__ */ a$2("p", { class: typography.note, children: t("coaching.chart.about") })
  ] });
}
const overlay = "Sheet_overlay";
const backdrop = "Sheet_backdrop";
const sheet = "Sheet_sheet";
const tall = "Sheet_tall";
const head$1 = "Sheet_head";
const body = "Sheet_body";
const foot$4 = "Sheet_foot";
const css$15 = {
  overlay,
  backdrop,
  sheet,
  tall,
  head: head$1,
  body,
  foot: foot$4
};
const STOPS = "a[href], button:not([tabindex='-1']), input, select, textarea, summary, [tabindex='0']";
function Sheet({ title: title2, tall: tall2, onClose, children }) {
  const sheet2 = _$2(null);
  const close = _$2(onClose);
  close.current = onClose;
  d$1(() => interceptBack(() => close.current()), []);
  d$1(() => {
    const opener = document.activeElement;
    const panel = sheet2.current;
    (panel.querySelector("[data-first]") ?? panel).focus({ preventScroll: true });
    const press = (event) => {
      if (panel !== [...document.querySelectorAll("[role=dialog]")].pop()) return;
      if (event.key === "Escape") close.current();
      if (event.key !== "Tab") return;
      const stops = [...panel.querySelectorAll(STOPS)].filter((s2) => s2.offsetParent);
      if (event.shiftKey) stops.reverse();
      const focus = document.activeElement;
      if (panel.contains(focus) && focus !== panel && focus !== stops[stops.length - 1]) return;
      event.preventDefault();
      stops[0]?.focus();
    };
    addEventListener("keydown", press);
    return () => {
      removeEventListener("keydown", press);
      opener?.focus({ preventScroll: true });
    };
  }, []);
  return U(
    /* @__PURE__ */ a$2("div", { class: css$15.overlay, children: [
      /* @__PURE__ */ a$2("div", { class: css$15.backdrop, onClick: onClose, "aria-hidden": "true" }),
      /* @__PURE__ */ a$2(
        "div",
        {
          class: classes(css$15.sheet, tall2 && css$15.tall),
          ref: sheet2,
          role: "dialog",
          "aria-modal": true,
          "aria-label": title2,
          tabIndex: -1,
          children: [
            /* @__PURE__ */ a$2("div", { class: css$15.head, children: [
              /* @__PURE__ */ a$2("h2", { children: title2 }),
              /* @__PURE__ */ a$2(IconButton, { icon: "close", label: t("page.close"), onClick: onClose })
            ] }),
            /* @__PURE__ */ a$2("div", { class: classes(layout.stack, css$15.body), tabIndex: 0, children })
          ]
        }
      )
    ] }),
    document.body
  );
}
function SheetButton({ title: title2, children, ...props }) {
  const [open2, setOpen] = s$1(false);
  const round2 = props.kind === "round" || props.kind === "raised";
  const name2 = round2 ? { label: title2 } : { text: title2 };
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Button, { ...name2, ...props, onClick: () => setOpen(true) }),
    open2 && /* @__PURE__ */ a$2(Sheet, { title: title2, onClose: () => setOpen(false), children })
  ] });
}
function SheetFoot({ children }) {
  return /* @__PURE__ */ a$2("div", { class: classes(layout.foot, css$15.foot), children });
}
function ConfirmButton({ what, about: about2, also, onConfirm }) {
  const [asking, ask] = useOpenFor(about2);
  const label2 = t(`page.${what}.label`);
  const sure = async () => {
    await onConfirm();
    ask(false);
  };
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Button, { onClick: () => ask(true), text: label2 }),
    asking && /* @__PURE__ */ a$2(Sheet, { title: label2, onClose: () => ask(false), children: [
      /* @__PURE__ */ a$2("p", { children: t(`page.${what}.sure`) }),
      also && /* @__PURE__ */ a$2(Warning, { children: also }),
      /* @__PURE__ */ a$2(SteadyButton, { kind: "red", onClick: sure, text: t(`page.${what}.yes`) })
    ] })
  ] });
}
const picker$1 = "FilePicker_picker";
const css$14 = {
  picker: picker$1
};
const BYTE_ORDER_MARKS = { "255,254": "utf-16le", "254,255": "utf-16be" };
async function textOf(file, limit) {
  if (file.size > limit * 1e3) throw new ApiError(413, "coaching.upload.too_big", { limit });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = BYTE_ORDER_MARKS[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new ApiError(422, `coaching.upload.${bytes.includes(0) ? "not_text" : "unreadable"}`);
  }
}
function FilePicker(props) {
  const choose = ({ currentTarget: input }) => {
    if (input.files?.[0]) props.onFile(input.files[0]);
    input.value = "";
  };
  return /* @__PURE__ */ a$2("label", { class: buttonClasses({ kind: props.kind, class: css$14.picker }), children: [
    props.text,
    /* @__PURE__ */ a$2("input", { type: "file", onChange: choose })
  ] });
}
function PasteSheet({ onFile, onClose }) {
  const [text, setText] = s$1("");
  const task = useTask();
  const open2 = async () => {
    await onFile(new File([text], "pasted"));
    onClose();
  };
  return /* @__PURE__ */ a$2(Sheet, { title: t("page.paste"), onClose, children: /* @__PURE__ */ a$2(Form, { onSubmit: () => task.run(open2), children: [
    /* @__PURE__ */ a$2(
      "textarea",
      {
        required: true,
        "data-first": true,
        rows: 3,
        "aria-label": t("page.text"),
        placeholder: t("page.paste.about"),
        onInput: (event) => setText(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ a$2(Submit, { task, text: t("page.paste.open") })
  ] }) });
}
function PasteButton({ onFile }) {
  const [open2, setOpen] = s$1(false);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Button, { onClick: () => setOpen(true), text: t("page.paste") }),
    open2 && /* @__PURE__ */ a$2(PasteSheet, { onFile, onClose: () => setOpen(false) })
  ] });
}
const die$1 = "Die_die";
const chinese = "Die_chinese";
const outline = "Die_outline";
const dice$5 = "Die_dice";
const slot = "Die_slot";
const idle = "Die_idle";
const lit = "Die_lit";
const wild = "Die_wild";
const rolled$1 = "Die_rolled";
const css$13 = {
  die: die$1,
  chinese,
  outline,
  dice: dice$5,
  slot,
  idle,
  lit,
  wild,
  rolled: rolled$1
};
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
function Raven() {
  return /* @__PURE__ */ a$2("g", { fill: "var(--paint)", children: [
    /* @__PURE__ */ a$2("path", { d: "M9 31c4-6 11-9 19-9 4-7 16-8 21 0 3 5 4 10 10 14 10 7 18 17 23 27l10 15-7-1 1 6-18-13c-4 1-8 1-12 0-13-3-21-11-23-21l-4 2 1-7-4 1 3-8c-5-4-13-5-20-6z" }),
    /* @__PURE__ */ a$2("g", { fill: "none", "stroke-linecap": "round", children: [
      /* @__PURE__ */ a$2(
        "path",
        {
          stroke: "var(--paint)",
          "stroke-width": "2.6",
          d: "M50 67l1 7-4 9m-7 0h12m8-15 1 7-3 8m-3 0h10"
        }
      ),
      /* @__PURE__ */ a$2(
        "path",
        {
          stroke: "var(--glint, #6f7ba3)",
          "stroke-width": "1.6",
          d: "M45 42c1 11 13 20 29 23M54 46c3 6 9 10 16 12"
        }
      )
    ] }),
    /* @__PURE__ */ a$2("circle", { fill: "var(--glint, #fbf6e6)", cx: "35.5", cy: "25.5", r: "2.2" })
  ] });
}
function Die(props) {
  const { face: face2, look: look2 } = props;
  const paint = classes(look2 === "chinese" && css$13.chinese, props.outline && css$13.outline);
  const red2 = look2 === "chinese" && (face2 === 1 || face2 === 4);
  const radius = face2 > 1 ? 9.5 : look2 === "chinese" ? 19 : 12;
  return /* @__PURE__ */ a$2("svg", { class: classes(css$13.die, paint, props.class), viewBox: "0 0 100 100", "aria-hidden": "true", children: [
    /* @__PURE__ */ a$2("rect", { fill: "#b7a67c", width: "100", height: "100", rx: "21" }),
    /* @__PURE__ */ a$2("rect", { fill: "#ebe0c2", x: "1", width: "98", height: "94", rx: "20" }),
    /* @__PURE__ */ a$2("rect", { fill: "#fbf6e6", x: "6", y: "4", width: "88", height: "82", rx: "17" }),
    look2 === "raven" && face2 === 1 ? /* @__PURE__ */ a$2(Raven, {}) : PIPS[face2]?.map((pip) => /* @__PURE__ */ a$2(
      "circle",
      {
        fill: red2 ? "var(--red-paint)" : "var(--paint)",
        cx: 27 + pip % 3 * 23,
        cy: 24 + Math.floor(pip / 3) * 23,
        r: radius
      },
      pip
    ))
  ] });
}
const FaceHeadings = ({ look: look2 }) => FACES.map((face2) => /* @__PURE__ */ a$2("th", { scope: "col", "aria-label": faceInWords(face2, look2), children: /* @__PURE__ */ a$2(Die, { face: face2, look: look2 }) }, face2));
function Dice({ dice: dice2, look: look2, counts: counts2, face: face2, rolled: rolled2, ...props }) {
  const marks2 = dice2.map((die2, i2) => {
    if (!counts2) return void 0;
    return !counts2[i2] ? "idle" : die2 === face2 ? "lit" : "wild";
  });
  const words = dice2.map((die2, i2) => {
    const word2 = faceInWords(die2, look2);
    return counts2?.[i2] ? t(`page.die.${marks2[i2]}`, { die: word2 }) : word2;
  });
  return /* @__PURE__ */ a$2(
    "span",
    {
      class: classes(css$13.dice, rolled2 && css$13.rolled, props.class),
      role: "img",
      "aria-label": listing(words),
      children: dice2.map((die2, i2) => /* @__PURE__ */ a$2("span", { class: classes(css$13.slot, marks2[i2] && css$13[marks2[i2]]), style: { "--i": i2 }, children: /* @__PURE__ */ a$2(Die, { face: die2, look: look2 }) }, i2))
    }
  );
}
const bid$7 = "CallLabel_bid";
const marks$1 = "CallLabel_marks";
const word = "CallLabel_word";
const css$12 = {
  bid: bid$7,
  marks: marks$1,
  word
};
function CallLabel({ call: call2, look: look2, brief, bidClass }) {
  const bid2 = readBid(call2);
  if (!bid2) return /* @__PURE__ */ a$2("span", { class: css$12.word, children: callInWords(call2, look2) });
  const zhai2 = brief ? "page.zhai.brief" : "page.zhai";
  const fei = brief ? "page.fei.brief" : "page.fei";
  return /* @__PURE__ */ a$2("span", { class: classes(css$12.bid, bidClass), role: "img", "aria-label": callInWords(call2, look2), children: [
    /* @__PURE__ */ a$2("b", { children: bid2.count }),
    /* @__PURE__ */ a$2("i", { children: "×" }),
    /* @__PURE__ */ a$2(Die, { face: bid2.face, look: look2 }),
    /* @__PURE__ */ a$2("span", { class: css$12.marks, children: [
      (bid2.zhai || bid2.fei) && /* @__PURE__ */ a$2("small", { children: t(bid2.zhai ? zhai2 : fei) }),
      bid2.reverse && /* @__PURE__ */ a$2(Icon, { name: "reverse" })
    ] })
  ] });
}
const tag = "PlayerTag_tag";
const css$11 = {
  tag
};
function PlayerTag({ seat: seat2, name: name2, lost: lost2, penalty, ...props }) {
  return /* @__PURE__ */ a$2("span", { class: classes(layout.line, css$11.tag, props.class), children: [
    /* @__PURE__ */ a$2(Cup, { player: seat2 }),
    /* @__PURE__ */ a$2(Name, { seat: seat2, name: name2 }),
    lost2 && /* @__PURE__ */ a$2("em", { children: penalty ? `+${penalty}` : t("page.reveal.loses") })
  ] });
}
function scoringOf({ settings, loses_dice, allows }) {
  if (settings.lives) return "lives";
  return loses_dice ? "dice" : allows.drop_in ? "tally" : "match";
}
const knocksOut = (rules) => ["dice", "lives"].includes(scoringOf(rules));
const overview = "Overview_overview";
const moments = "Overview_moments";
const moment = "Overview_moment";
const retry = "Overview_retry";
const luck = "Overview_luck";
const swing = "Overview_swing";
const account = "Overview_account";
const verdicts = "Overview_verdicts";
const everyone = "Overview_everyone";
const skill = "Overview_skill";
const css$10 = {
  overview,
  moments,
  moment,
  retry,
  luck,
  swing,
  account,
  verdicts,
  everyone,
  skill
};
const PARTS$1 = ["cups", "own_calls", "other_calls", "guesses"];
function signed(figure) {
  const size = Math.abs(figure).toFixed(1);
  return Number(size) ? (figure > 0 ? "+" : "−") + size : "0";
}
function Account({ review: review2, seat: seat2 }) {
  const { story, account: account2 } = review2.results[seat2];
  const widest = Math.max(1, ...PARTS$1.map((part) => Math.abs(account2[part])));
  const unit = scoringOf(review2.game.rules);
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("h3", { children: t("coaching.account") }),
    /* @__PURE__ */ a$2("p", { children: say(story) }),
    /* @__PURE__ */ a$2("table", { class: css$10.account, children: [
      /* @__PURE__ */ a$2("tbody", { children: PARTS$1.map((part) => /* @__PURE__ */ a$2("tr", { children: [
        /* @__PURE__ */ a$2("th", { scope: "row", children: t(`coaching.account.${part}`) }),
        /* @__PURE__ */ a$2("td", { children: /* @__PURE__ */ a$2("span", { class: css$10.swing, style: { "--share": account2[part] / widest } }) }),
        /* @__PURE__ */ a$2("td", { children: signed(account2[part]) })
      ] }, part)) }),
      /* @__PURE__ */ a$2("tfoot", { children: /* @__PURE__ */ a$2("tr", { children: [
        /* @__PURE__ */ a$2("th", { scope: "row", colSpan: 2, children: t(`coaching.account.${unit}`) }),
        /* @__PURE__ */ a$2("td", { children: signed(PARTS$1.reduce((sum, part) => sum + account2[part], 0)) })
      ] }) })
    ] })
  ] });
}
function Grades({ review: review2, totals }) {
  const { seat: seat2, played, lost: lost2 } = totals;
  const name2 = review2.game.names[seat2] ?? "";
  const grades = review2.rounds.flatMap((round2) => ownGrades(round2, seat2));
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("h3", { children: t("coaching.grades") }),
    /* @__PURE__ */ a$2("ul", { class: css$10.verdicts, children: Object.keys(VERDICTS).map((verdict2) => /* @__PURE__ */ a$2("li", { children: [
      /* @__PURE__ */ a$2(Verdict, { verdict: verdict2 }),
      grades.filter((grade) => grade.verdict === verdict2).length
    ] }, verdict2)) }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t("coaching.record", { name: name2, count: played, lost: lost2 }) })
  ] });
}
function Moments({ review: review2, totals, onVisit, onRetry }) {
  const look2 = lookOf(review2.game.rules);
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("h3", { children: t("coaching.moments") }),
    !totals.costliest.length && /* @__PURE__ */ a$2("p", { children: t(totals.calls ? "coaching.moments.none" : "coaching.moments.ungraded") }),
    /* @__PURE__ */ a$2("ol", { class: classes(layout.list, css$10.moments), children: totals.costliest.map(({ round: round2, move }) => {
      const moment2 = { round: round2, step: move + 1 };
      const { call: call2, verdict: verdict2, cost } = gradeAt(review2, moment2);
      const bid2 = review2.rounds[round2]?.truths[move]?.bid;
      return /* @__PURE__ */ a$2("li", { children: [
        /* @__PURE__ */ a$2(Button, { kind: "quiet", class: css$10.moment, onClick: () => onVisit(moment2), children: [
          /* @__PURE__ */ a$2(Sign, { verdict: verdict2 }),
          /* @__PURE__ */ a$2("span", { class: typography.who, children: [
            readBid(call2) || !bid2 ? /* @__PURE__ */ a$2(CallLabel, { call: call2, look: look2 }) : t("coaching.moment.on", {
              call: callInWords(call2, look2),
              bid: callInWords(bid2, look2)
            }),
            /* @__PURE__ */ a$2("small", { children: `${t("page.round", { round: round2 + 1 })} · ${cost && say(cost)}` })
          ] })
        ] }),
        /* @__PURE__ */ a$2(Button, { small: true, class: css$10.retry, onClick: () => onRetry(moment2), children: t("coaching.retry") })
      ] }, `${round2} ${move}`);
    }) })
  ] });
}
function Everyone({ review: review2, seat: chosen, onSeat }) {
  const seats2 = review2.summary.seats.filter((totals) => totals.played);
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: /* @__PURE__ */ a$2("table", { class: css$10.everyone, children: [
    /* @__PURE__ */ a$2("thead", { children: /* @__PURE__ */ a$2("tr", { children: [
      /* @__PURE__ */ a$2("th", { scope: "col", children: t("coaching.hint.player") }),
      /* @__PURE__ */ a$2("th", { scope: "col", children: t("coaching.sound") }),
      /* @__PURE__ */ a$2("th", { scope: "col", children: t("coaching.account.cups") })
    ] }) }),
    /* @__PURE__ */ a$2("tbody", { children: seats2.map(({ seat: seat2, calls: calls2, flagged }) => /* @__PURE__ */ a$2("tr", { children: [
      /* @__PURE__ */ a$2("th", { scope: "row", children: /* @__PURE__ */ a$2(Button, { kind: "quiet", small: true, pressed: seat2 === chosen, onClick: () => onSeat(seat2), children: /* @__PURE__ */ a$2(PlayerTag, { seat: seat2, name: review2.game.names[seat2] }) }) }),
      /* @__PURE__ */ a$2("td", { class: css$10.skill, children: t("coaching.sound.of", { sound: calls2 - flagged, calls: calls2 }) }),
      /* @__PURE__ */ a$2("td", { class: css$10.luck, children: signed(review2.results[seat2]?.account.cups ?? 0) })
    ] }, seat2)) })
  ] }) });
}
function Overview(props) {
  const totals = props.review.summary.seats[props.seat];
  return /* @__PURE__ */ a$2("div", { class: classes(layout.tight, css$10.overview, props.class), children: [
    !!totals?.played && /* @__PURE__ */ a$2(Account, { ...props }),
    totals && /* @__PURE__ */ a$2(Moments, { ...props, totals }),
    totals && /* @__PURE__ */ a$2(Grades, { review: props.review, totals }),
    /* @__PURE__ */ a$2(Everyone, { ...props }),
    props.children
  ] });
}
const answers = "Answers_answers";
const css$$ = {
  answers
};
const KINDS = { surrender: void 0, accept: "gold", double: "red" };
function Answers({ said: said2, legal, stakes: stakes2, onCall }) {
  const settled = useSettled(said2);
  const answers2 = Object.entries(KINDS).filter(([call2]) => legal.includes(call2));
  useKeys(Object.fromEntries(answers2.map(([call2]) => [call2[0], () => settled && onCall(call2)])));
  return /* @__PURE__ */ a$2("div", { class: layout.prompt, children: [
    /* @__PURE__ */ a$2("p", { children: said2 }),
    /* @__PURE__ */ a$2("div", { class: css$$.answers, children: answers2.map(([call2, kind]) => /* @__PURE__ */ a$2(
      SteadyButton,
      {
        kind,
        takesFocus: call2 === "accept",
        meaning: said2,
        onClick: () => onCall(call2),
        text: t(`page.answer.${call2}`, { stake: stakes2[call2] ?? "" })
      },
      call2
    )) })
  ] });
}
const picker = "BidPicker_picker";
const faces$1 = "BidPicker_faces";
const counts$2 = "BidPicker_counts";
const face = "BidPicker_face";
const count = "BidPicker_count";
const zhai = "BidPicker_zhai";
const confirm = "BidPicker_confirm";
const full = "BidPicker_full";
const reverse = "BidPicker_reverse";
const css$_ = {
  picker,
  faces: faces$1,
  counts: counts$2,
  face,
  count,
  zhai,
  confirm,
  full,
  reverse
};
const COUNTS_IN_VIEW = 6;
function prefer(bids2, test) {
  const kept = bids2.filter(test);
  return kept.length ? kept : bids2;
}
function nearestBid(bids2, picked, zhai2) {
  let near = prefer(bids2, (bid2) => bid2.face === picked.face);
  near = prefer(near, (bid2) => bid2.zhai === (picked.zhai ?? zhai2));
  near = prefer(near, (bid2) => bid2.reverse === !!picked.reverse);
  near = prefer(near, (bid2) => bid2.face !== 1);
  near = [...near].sort((a2, b2) => a2.count - b2.count);
  const otherCounts = near.filter((bid2) => bid2.face === near[0]?.face);
  const chosen = otherCounts.find((bid2) => bid2.count === picked.count) ?? otherCounts[0];
  return { otherCounts, chosen };
}
function FaceRow(props) {
  return /* @__PURE__ */ a$2("fieldset", { class: classes(css$_.faces, props.class), "aria-label": t("page.bid.face"), children: FACES.map((face2) => /* @__PURE__ */ a$2(
    Button,
    {
      class: css$_.face,
      label: faceInWords(face2, props.look),
      pressed: face2 === props.chosen,
      ringed: face2 === props.ringed,
      disabled: props.allows?.(face2) === false,
      onClick: () => props.onPick(face2),
      children: /* @__PURE__ */ a$2(Die, { face: face2, look: props.look, outline: face2 !== props.chosen })
    },
    face2
  )) });
}
const CountButton = (props) => /* @__PURE__ */ a$2(Button, { class: css$_.count, ...props });
function BidPicker({ legal, look: look2, wild: wild2 = true, pointAt, ...props }) {
  const [picked, setPicked] = s$1({});
  const settled = useSettled(props.step);
  const bids2 = legal.flatMap((call2) => readBid(call2) ?? []);
  const { otherCounts, chosen } = nearestBid(bids2, picked, !wild2);
  const allows = (face2) => bids2.some((bid2) => bid2.face === face2);
  const alike2 = bids2.filter((bid2) => bid2.face === chosen?.face);
  const canSwitch = alike2.some((bid2) => bid2.zhai !== chosen?.zhai);
  const canReverse = alike2.some((bid2) => bid2.reverse && bid2.zhai === chosen?.zhai);
  const amend2 = (change2) => chosen && setPicked({ ...picked, face: chosen.face, ...change2 });
  const pickFace = (face2) => allows(face2) && amend2({ face: face2 });
  const switchZhai = () => canSwitch && amend2({ zhai: !chosen?.zhai });
  const switchReverse = () => canReverse && amend2({ reverse: !chosen?.reverse });
  const step2 = (by) => {
    const next2 = chosen && otherCounts[otherCounts.indexOf(chosen) + by];
    if (next2) amend2({ count: next2.count });
  };
  const confirm2 = () => chosen && settled && props.onBid(chosen.call);
  useKeys({
    ...Object.fromEntries(FACES.map((face2) => [face2, () => pickFace(face2)])),
    arrowright: () => step2(1),
    arrowup: () => step2(1),
    arrowleft: () => step2(-1),
    arrowdown: () => step2(-1),
    z: switchZhai,
    r: switchReverse,
    b: confirm2
  });
  y$1(() => {
    if (!chosen) setPicked({});
  }, [!chosen]);
  d$1(() => props.onChange?.(chosen), [chosen?.call]);
  const counts2 = _$2(null);
  d$1(() => {
    const group2 = document.activeElement?.closest(`.${css$_.picker} fieldset`);
    group2?.querySelector("[aria-pressed=true]")?.focus({ preventScroll: true });
    const row2 = counts2.current;
    const chip = row2?.querySelector("[aria-pressed=true]");
    if (!row2 || !chip) return;
    const least = chip.offsetLeft + chip.offsetWidth - row2.clientWidth;
    row2.scrollLeft = Math.min(Math.max(row2.scrollLeft, least), chip.offsetLeft);
  }, [chosen?.call]);
  const ringed = (control) => pointAt?.control === control ? pointAt.bid : void 0;
  const stake2 = props.bounceStake;
  const reversal = stake2 ? t("page.bid.bounces", { stake: stake2 }) : t("page.bid.reverses");
  const endsWilds = wild2 && chosen && (chosen.zhai || chosen.face === 1 && props.onesEndWilds);
  return /* @__PURE__ */ a$2("div", { class: css$_.picker, children: [
    /* @__PURE__ */ a$2(
      FaceRow,
      {
        look: look2,
        chosen: chosen?.face,
        ringed: ringed("face")?.face,
        allows,
        onPick: pickFace
      }
    ),
    /* @__PURE__ */ a$2("fieldset", { "aria-label": t("page.bid.count"), children: /* @__PURE__ */ a$2(
      "div",
      {
        class: css$_.counts,
        ref: counts2,
        onWheel: (event) => event.currentTarget.scrollBy(event.deltaY, 0),
        children: Array.from({ length: Math.max(otherCounts.length, COUNTS_IN_VIEW) }, (_2, i2) => {
          const bid2 = otherCounts[i2];
          return /* @__PURE__ */ a$2(
            CountButton,
            {
              label: bid2 ? callInWords(bid2.call, look2) : t("page.bid.blank", { place: i2 + 1 }),
              pressed: !!bid2 && bid2 === chosen,
              disabled: !bid2,
              ringed: !!bid2 && bid2.count === ringed("count")?.count,
              tabIndex: bid2 === chosen && (bid2 || i2 === 0) ? 0 : -1,
              onClick: () => bid2 && amend2({ count: bid2.count }),
              children: bid2?.count
            },
            i2
          );
        })
      }
    ) }),
    /* @__PURE__ */ a$2("p", { class: layout.unseen, role: "status", children: chosen && picked.face && callInWords(chosen.call, look2) }),
    /* @__PURE__ */ a$2("div", { class: classes(layout.beside, props.reverse && css$_.full), children: [
      props.zhai && /* @__PURE__ */ a$2(
        Switch,
        {
          class: css$_.zhai,
          label: t("page.zhai"),
          on: chosen?.zhai ?? !wild2,
          disabled: !canSwitch,
          ringed: !!ringed("zhai"),
          onChange: switchZhai
        }
      ),
      props.reverse && /* @__PURE__ */ a$2(
        Button,
        {
          class: css$_.reverse,
          icon: "reverse",
          pressed: !!chosen?.reverse,
          disabled: !canReverse,
          onClick: switchReverse,
          text: t("page.reverse")
        }
      ),
      /* @__PURE__ */ a$2(
        Button,
        {
          kind: "gold",
          class: css$_.confirm,
          disabled: !chosen,
          ringed: !!ringed("confirm"),
          ignoreTaps: !settled,
          takesFocus: true,
          onClick: confirm2,
          children: [
            chosen && /* @__PURE__ */ a$2("span", { children: t("page.bid", { bid: bidInWords(chosen, look2) }) }),
            !chosen && props.placeholder,
            endsWilds && /* @__PURE__ */ a$2("small", { children: t("page.bid.ends_wilds") }),
            chosen?.fei && /* @__PURE__ */ a$2("small", { children: t("page.bid.restores_wilds") }),
            chosen?.reverse && /* @__PURE__ */ a$2("small", { children: reversal })
          ]
        }
      )
    ] })
  ] });
}
const cup$7 = "CupEditor_cup";
const dice$4 = "CupEditor_dice";
const faces = "CupEditor_faces";
const css$Z = {
  cup: cup$7,
  dice: dice$4,
  faces
};
function CupEditor({ hand: hand2, size, look: look2, onChange }) {
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("div", { class: classes(layout.row, css$Z.cup), children: [
      hand2.length > 0 && /* @__PURE__ */ a$2(Dice, { class: css$Z.dice, dice: hand2, look: look2 }),
      !hand2.length && /* @__PURE__ */ a$2("p", { children: t("study.position.hand") })
    ] }),
    /* @__PURE__ */ a$2(
      FaceRow,
      {
        class: css$Z.faces,
        look: look2,
        chosen: void 0,
        allows: () => hand2.length < size,
        onPick: (face2) => onChange([...hand2, face2])
      }
    ),
    /* @__PURE__ */ a$2(Button, { small: true, disabled: !hand2.length, onClick: () => onChange(hand2.slice(0, -1)), children: t("study.position.die_back") })
  ] });
}
const facts$2 = "Facts_facts";
const ended = "Facts_ended";
const die = "Facts_die";
const css$Y = {
  facts: facts$2,
  ended,
  die
};
function Facts(props) {
  return /* @__PURE__ */ a$2("p", { class: classes(layout.cluster, css$Y.facts, props.class), children: [
    /* @__PURE__ */ a$2("span", { children: t("page.dice_in_play", { count: props.dice }) }),
    props.children
  ] });
}
function Wilds(props) {
  const { rules, wild: wild2, palifico } = props;
  const ones2 = rules.ravens ? "ravens" : "ones";
  return /* @__PURE__ */ a$2("span", { class: wild2 ? void 0 : css$Y.ended, children: [
    /* @__PURE__ */ a$2(Die, { face: 1, look: lookOf(rules), class: css$Y.die }),
    t(palifico ? "page.palifico" : `page.${wild2 ? "wild" : "plain"}.${ones2}`)
  ] });
}
const peek = "PeekButton_peek";
const lifted = "PeekButton_lifted";
const css$X = {
  peek,
  lifted
};
function PeekButton(props) {
  const { peeking, onPeek } = props;
  const stop = () => onPeek(false);
  return /* @__PURE__ */ a$2(
    "button",
    {
      type: "button",
      class: classes(css$X.peek, peeking && css$X.lifted, props.class),
      onPointerDown: () => onPeek(true),
      onPointerUp: stop,
      onPointerLeave: stop,
      onPointerCancel: stop,
      onKeyDown: ({ key }) => onPeek(key === " " || key === "Enter"),
      onKeyUp: stop,
      onBlur: stop,
      onContextMenu: (event) => event.preventDefault(),
      children: props.children
    }
  );
}
const myCup = "MyCup_myCup";
const tray$1 = "MyCup_tray";
const lid = "MyCup_lid";
const css$W = {
  myCup,
  tray: tray$1,
  lid
};
const covered = preference("covered", false);
function MyCup({ dice: dice2, look: look2, deal }) {
  const [peeking, setPeeking] = s$1(false);
  return /* @__PURE__ */ a$2("section", { class: classes(layout.line, css$W.myCup), "aria-label": t("page.cup"), children: [
    /* @__PURE__ */ a$2("div", { class: css$W.tray, children: [
      (!covered.value || peeking) && /* @__PURE__ */ a$2(Dice, { dice: dice2, look: look2, rolled: !covered.value }, deal),
      covered.value && /* @__PURE__ */ a$2(PeekButton, { class: css$W.lid, peeking, onPeek: setPeeking, children: t("page.cup.peek") })
    ] }),
    /* @__PURE__ */ a$2(
      IconButton,
      {
        kind: "raised",
        icon: covered.value ? "eye" : "hide",
        label: t(covered.value ? "page.cup.uncover" : "page.cup.cover"),
        onClick: () => covered.value = !covered.value
      }
    )
  ] });
}
function OpenTray({ class: own2, ...props }) {
  const style = { "--dice": props.dice.length };
  return /* @__PURE__ */ a$2("section", { class: classes(css$W.tray, own2), "aria-label": t("page.cup"), style, children: /* @__PURE__ */ a$2(Dice, { ...props, rolled: true }) });
}
const plate$1 = "Seat_plate";
const compact = "Seat_compact";
const points = "Seat_points";
const piece = "Seat_piece";
const bubble = "Seat_bubble";
const standing$2 = "Seat_standing";
const bid$6 = "Seat_bid";
const css$V = {
  plate: plate$1,
  compact,
  points,
  piece,
  bubble,
  standing: standing$2,
  bid: bid$6
};
function Plate({ as: Tag = "span", ...props }) {
  return /* @__PURE__ */ a$2(Tag, { class: classes(css$V.plate, props.compact && css$V.compact, props.class), children: [
    /* @__PURE__ */ a$2(Name, { seat: props.seat, name: props.name }),
    /* @__PURE__ */ a$2("span", { class: classes(layout.line, css$V.points), role: "img", "aria-label": props.pointsInWords, children: [
      /* @__PURE__ */ a$2(Icon, { name: props.icon }),
      props.points
    ] })
  ] });
}
function Piece({ children }) {
  return /* @__PURE__ */ a$2("span", { class: classes(layout.line, css$V.piece), children });
}
function Bubble(props) {
  const picture2 = props.label ? { role: "img", "aria-label": props.label } : {};
  return /* @__PURE__ */ a$2("span", { class: classes(css$V.bubble, props.class), ...picture2, children: props.children });
}
function CallBubble({ standing: standing2, class: own2, ...label2 }) {
  return /* @__PURE__ */ a$2(Bubble, { class: classes(standing2 && css$V.standing, own2), children: /* @__PURE__ */ a$2(CallLabel, { ...label2, bidClass: css$V.bid }) });
}
const stage$3 = "Stage_stage";
const css$U = {
  stage: stage$3
};
function Stage({ label: label2, scrolls, class: own2, ...props }) {
  const tabIndex = scrolls ? 0 : void 0;
  return /* @__PURE__ */ a$2(
    "section",
    {
      class: classes(layout.stack, css$U.stage, own2),
      "aria-label": label2,
      tabIndex,
      ...props
    }
  );
}
const stakes$1 = "ChallengeSheet_stakes";
const chain = "ChallengeSheet_chain";
const cup$6 = "ChallengeSheet_cup";
const bid$5 = "ChallengeSheet_bid";
const killAll$1 = "ChallengeSheet_killAll";
const tick = "ChallengeSheet_tick";
const css$T = {
  stakes: stakes$1,
  chain,
  cup: cup$6,
  bid: bid$5,
  killAll: killAll$1,
  tick
};
function Chain({ chain: chain2, back, onPick, ...props }) {
  const all = back === chain2.length;
  const toggleAll = () => onPick(all ? 1 : chain2.length);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("div", { class: layout.row, children: [
      /* @__PURE__ */ a$2("p", { class: classes(typography.note, typography.wording), children: t("page.serial.how") }),
      /* @__PURE__ */ a$2(Button, { small: true, class: css$T.killAll, pressed: all, onClick: toggleAll, children: t("page.kill_all") })
    ] }),
    /* @__PURE__ */ a$2("ol", { class: css$T.chain, children: chain2.map(({ seat: seat2, call: call2 }, i2) => /* @__PURE__ */ a$2("li", { children: /* @__PURE__ */ a$2(Button, { pressed: i2 < back, onClick: () => onPick(i2 + 1), children: [
      /* @__PURE__ */ a$2("span", { class: css$T.tick }),
      /* @__PURE__ */ a$2(Cup, { player: seat2, class: css$T.cup }),
      /* @__PURE__ */ a$2(Name, { seat: seat2, name: props.names?.[seat2] }),
      /* @__PURE__ */ a$2(CallLabel, { call: call2, look: props.look, brief: true, bidClass: css$T.bid })
    ] }) }, seat2)) })
  ] });
}
function ChallengeSheet(props) {
  const { round: round2, look: look2, proved, onCall, onClose } = props;
  const [back, setBack] = s$1(1);
  const settled = useSettled(void 0);
  const challenges = round2.legal.flatMap((call2) => readChallenge(call2) ?? []);
  const chain2 = round2.bids.filter(({ call: call2 }) => readBid(call2)).reverse().slice(0, Math.max(...challenges.map((challenge2) => challenge2.back)));
  const choices2 = challenges.filter((challenge2) => challenge2.back === back);
  const inAll = ({ call: call2, stake: stake2 }) => round2.stakes[call2] ?? stake2;
  const raised2 = choices2.some((choice2) => inAll(choice2) !== choice2.stake);
  const serial2 = chain2.length > 1;
  const digits = choices2.filter((choice2) => inAll(choice2) <= 10).map((choice2) => [inAll(choice2) % 10, () => settled && onCall(choice2.call)]);
  const arrows = {
    arrowdown: () => setBack(Math.min(back + 1, chain2.length)),
    arrowup: () => setBack(Math.max(back - 1, 1))
  };
  useKeys({ ...Object.fromEntries(digits), ...serial2 && arrows }, true);
  const title2 = serial2 ? t("page.serial.ask", { count: back }) : t("page.challenge.bid", { bid: callInWords(chain2[0]?.call ?? "", look2) });
  const [only] = choices2.length === 1 ? choices2 : [];
  return /* @__PURE__ */ a$2(Sheet, { title: title2, onClose, children: [
    proved && /* @__PURE__ */ a$2(Warning, { children: t("page.challenge.proved") }),
    serial2 && /* @__PURE__ */ a$2(Chain, { ...props, chain: chain2, back, onPick: setBack }),
    /* @__PURE__ */ a$2(SheetFoot, { children: [
      /* @__PURE__ */ a$2("p", { role: "status", class: layout.unseen, children: serial2 && title2 }),
      serial2 && /* @__PURE__ */ a$2("p", { class: typography.note, children: t("page.serial.cost") }),
      only ? /* @__PURE__ */ a$2(SteadyButton, { kind: "red", onClick: () => onCall(only.call), children: serial2 || raised2 ? t("page.challenge.for", { stake: inAll(only) }) : t("page.challenge.anyway") }) : /* @__PURE__ */ a$2($, { children: [
        !serial2 && /* @__PURE__ */ a$2("p", { children: t("page.challenge.stake") }),
        /* @__PURE__ */ a$2("div", { class: classes(layout.keypad, css$T.stakes), children: choices2.map((choice2) => {
          const named2 = raised2 ? ` ${t("page.stake.named", { stake: choice2.stake })}` : "";
          return /* @__PURE__ */ a$2(
            SteadyButton,
            {
              kind: "red",
              label: t("page.stake.of", { stake: inAll(choice2) }) + named2,
              onClick: () => onCall(choice2.call),
              children: [
                inAll(choice2),
                named2 && /* @__PURE__ */ a$2("small", { children: named2 })
              ]
            },
            choice2.stake
          );
        }) })
      ] })
    ] })
  ] });
}
const strip = "Strip_strip";
const challenge = "Strip_challenge";
const css$S = {
  strip,
  challenge
};
function Strip({ children }) {
  return /* @__PURE__ */ a$2("div", { class: classes(layout.beside, css$S.strip), children });
}
function ChallengeButton({ step: step2, closesOnCall, note: note2, ringed, ...props }) {
  const [asking, ask] = useOpenFor(step2);
  const settled = useSettled(step2);
  const [first, ...others2] = props.round.legal.filter(stakeOf);
  const call2 = (call22) => {
    if (closesOnCall) ask(false);
    props.onCall(call22);
  };
  const challenge2 = () => {
    if (!first || !settled) return;
    if (others2.length || props.proved) ask(true);
    else call2(first);
  };
  useKeys({ c: challenge2 });
  const state2 = { disabled: !first, ignoreTaps: !settled, ringed };
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Button, { kind: "red", class: css$S.challenge, ...state2, onClick: challenge2, children: [
      t("page.challenge"),
      note2 && /* @__PURE__ */ a$2("small", { children: note2 })
    ] }),
    asking && /* @__PURE__ */ a$2(ChallengeSheet, { ...props, onCall: call2, onClose: () => ask(false) })
  ] });
}
const practice = "Practice_practice";
const main = "Practice_main";
const stage$2 = "Practice_stage";
const tray = "Practice_tray";
const cups$1 = "Practice_cups";
const cup$5 = "Practice_cup";
const few$3 = "Practice_few";
const many$3 = "Practice_many";
const standing$1 = "Practice_standing";
const bids = "Practice_bids";
const beckon = "Practice_beckon";
const facts$1 = "Practice_facts";
const css$R = {
  practice,
  main,
  stage: stage$2,
  tray,
  cups: cups$1,
  cup: cup$5,
  few: few$3,
  many: many$3,
  standing: standing$1,
  bids,
  beckon,
  facts: facts$1
};
function Practice(props) {
  return /* @__PURE__ */ a$2("div", { class: css$R.practice, children: [
    /* @__PURE__ */ a$2(Header, { children: [
      /* @__PURE__ */ a$2(IconButton, { icon: "back", label: t("coaching.leave"), onClick: props.onLeave }),
      /* @__PURE__ */ a$2("h1", { children: [
        props.title,
        props.about && /* @__PURE__ */ a$2("small", { children: props.about })
      ] }),
      /* @__PURE__ */ a$2(LanguagePicker, {})
    ] }),
    /* @__PURE__ */ a$2("main", { class: classes(layout.stack, css$R.main), children: props.children })
  ] });
}
function PracticeStage(props) {
  return /* @__PURE__ */ a$2(Stage, { scrolls: true, class: css$R.stage, ...props });
}
const standingBid$1 = (spot) => spot.bids.filter(({ call: call2 }) => readBid(call2)).pop();
const seatLetter = (seat2) => String.fromCharCode(65 + seat2);
const letterName = (seat2) => seat2 ? seatLetter(seat2) : t("study.you");
const letterNames = (spot) => spot.dice.map((_2, seat2) => letterName(seat2));
function BidsSoFar({ spot, rules, names }) {
  return /* @__PURE__ */ a$2("ol", { class: css$R.bids, "aria-label": t("page.history"), children: spot.bids.map(({ seat: seat2, call: call2 }, i2) => /* @__PURE__ */ a$2("li", { children: [
    /* @__PURE__ */ a$2(Name, { seat: seat2, name: names[seat2] }),
    /* @__PURE__ */ a$2(CallLabel, { call: call2, look: lookOf(rules) })
  ] }, i2)) });
}
function ClosedCups({ spot, rules, names }) {
  const look2 = lookOf(rules);
  const seats2 = spot.dice.map((_2, i2) => (spot.seat + 1 + i2) % spot.dice.length);
  const others2 = seats2.filter((seat2) => spot.dice[seat2] && seat2 !== spot.seat);
  const crowd = others2.length > 3 ? "many" : others2.length > 1 ? "some" : "few";
  return /* @__PURE__ */ a$2(PracticeStage, { label: t("page.table"), children: [
    /* @__PURE__ */ a$2("ul", { class: classes(css$R.cups, css$R[crowd]), children: others2.map((seat2) => {
      const last = spot.bids.filter((move) => move.seat === seat2).pop();
      const standing2 = last === standingBid$1(spot);
      const count2 = spot.dice[seat2] ?? 0;
      return /* @__PURE__ */ a$2("li", { children: [
        /* @__PURE__ */ a$2(
          Plate,
          {
            seat: seat2,
            name: names[seat2],
            icon: "die",
            points: count2,
            pointsInWords: t("coaching.hidden_dice", { count: count2 }),
            compact: crowd !== "few"
          }
        ),
        /* @__PURE__ */ a$2(Piece, { children: [
          /* @__PURE__ */ a$2(Cup, { player: seat2, class: css$R.cup }),
          last && /* @__PURE__ */ a$2(
            CallBubble,
            {
              call: last.call,
              look: look2,
              standing: standing2,
              class: classes(standing2 && css$R.standing)
            },
            last.call
          )
        ] })
      ] }, seat2);
    }) }),
    /* @__PURE__ */ a$2(Facts, { dice: spot.dice.reduce((a2, b2) => a2 + b2), class: css$R.facts, children: [
      /* @__PURE__ */ a$2(Wilds, { rules, wild: spot.wild }),
      spot.direction < 0 && /* @__PURE__ */ a$2("span", { children: t("coaching.anticlockwise") }),
      spot.stake > 1 && /* @__PURE__ */ a$2("span", { children: t("page.stake.of", { stake: spot.stake }) })
    ] })
  ] });
}
function OwnCup(props) {
  const { spot, rules, counts: counts2, face: face2 } = props;
  return /* @__PURE__ */ a$2(OpenTray, { class: css$R.tray, dice: spot.hand, look: lookOf(rules), counts: counts2, face: face2 });
}
function Challenges$1(props) {
  const { spot, rules, names, ringed, onCall } = props;
  const exact = spot.legal.includes("exact");
  useKeys({ e: () => exact && onCall("exact") });
  return /* @__PURE__ */ a$2(Strip, { children: [
    /* @__PURE__ */ a$2(
      ChallengeButton,
      {
        round: spot,
        look: lookOf(rules),
        names,
        step: spot.bids.length,
        ringed,
        closesOnCall: true,
        onCall
      }
    ),
    exact && /* @__PURE__ */ a$2(SteadyButton, { onClick: () => onCall("exact"), text: t("coaching.call.exact") })
  ] });
}
function Picker({ spot, rules, onCall, ...lesson }) {
  const bounce = spot.legal.find((call2) => readBid(call2)?.reverse);
  return /* @__PURE__ */ a$2(
    BidPicker,
    {
      reverse: !!bounce,
      bounceStake: spot.bids.length ? spot.stakes[bounce ?? ""] : void 0,
      legal: spot.legal,
      look: lookOf(rules),
      zhai: rules.settings.wilds === "zhai",
      wild: spot.wild,
      onesEndWilds: spot.ones_end_wilds,
      placeholder: t("page.bid.none"),
      onBid: onCall,
      ...lesson
    }
  );
}
function CallSheet({
  title: title2,
  onClose,
  ...props
}) {
  const { spot } = props;
  const answering = spot.legal.includes("accept");
  const onCall = (call2) => {
    onClose();
    props.onCall(call2);
  };
  return /* @__PURE__ */ a$2(Sheet, { title: title2, onClose, children: [
    answering && /* @__PURE__ */ a$2(Answers, { said: title2, legal: spot.legal, stakes: spot.stakes, onCall }),
    !answering && spot.bids.length > 0 && /* @__PURE__ */ a$2(Challenges$1, { ...props, onCall }),
    spot.legal.some(readBid) && /* @__PURE__ */ a$2(Picker, { spot, rules: props.rules, onCall })
  ] });
}
const loading = "Loading_loading";
const inline = "Loading_inline";
const css$Q = {
  loading,
  inline
};
function Loading({ inline: inline2, children }) {
  return /* @__PURE__ */ a$2("p", { class: classes(css$Q.loading, inline2 && css$Q.inline), role: "status", children: [
    /* @__PURE__ */ a$2(Cup, {}),
    children
  ] });
}
const speech$1 = "Speech_speech";
const instruction$1 = "Speech_instruction";
const showAnswer = "Speech_showAnswer";
const headline = "Speech_headline";
const css$P = {
  speech: speech$1,
  instruction: instruction$1,
  showAnswer,
  headline
};
function Speech(props) {
  return /* @__PURE__ */ a$2("div", { class: classes(css$P.speech, props.class), children: [
    /* @__PURE__ */ a$2(Icon, { name: "bulb" }),
    /* @__PURE__ */ a$2("div", { "aria-live": "polite", children: props.children })
  ] });
}
function Headline({ text, children }) {
  return /* @__PURE__ */ a$2("p", { class: classes(layout.line, css$P.headline), children: [
    /* @__PURE__ */ a$2("span", { children: text }),
    children
  ] });
}
function Instruction({ children }) {
  return /* @__PURE__ */ a$2("p", { class: css$P.instruction, children });
}
function ShowAnswer({ onClick }) {
  return /* @__PURE__ */ a$2(Button, { kind: "quiet", small: true, class: css$P.showAnswer, onClick, children: t("coaching.answer") });
}
const Thinking = () => /* @__PURE__ */ a$2(Loading, { inline: true, children: t("coaching.thinking") });
function Pending({ error, onRetry }) {
  if (!error) return /* @__PURE__ */ a$2(Thinking, {});
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    onRetry && /* @__PURE__ */ a$2(Button, { onClick: onRetry, text: t("coaching.ask_again") })
  ] });
}
const steps$1 = "Explorer_steps";
const call = "Explorer_call";
const answer = "Explorer_answer";
const turn$1 = "Explorer_turn";
const cup$4 = "Explorer_cup";
const calls = "Explorer_calls";
const bar$1 = "Explorer_bar";
const reading = "Explorer_reading";
const groups = "Explorer_groups";
const group = "Explorer_group";
const css$O = {
  steps: steps$1,
  call,
  answer,
  turn: turn$1,
  cup: cup$4,
  calls,
  bar: bar$1,
  reading,
  groups,
  group
};
const [MOST_CALLS, MOST_DICE$1] = [20, 6];
const FEW$2 = 6;
function Group(props) {
  const { count: count2, face: face2, look: look2 } = props;
  return /* @__PURE__ */ a$2("th", { scope: props.scope, "aria-label": `${count2} × ${faceInWords(face2, look2)}`, children: /* @__PURE__ */ a$2("span", { class: css$O.group, children: [
    count2,
    /* @__PURE__ */ a$2(Die, { face: face2, look: look2 })
  ] }) });
}
function Groups({ reading: { groups: groups2, face: face2 }, look: look2 }) {
  const count2 = (all, i2) => `${i2}${i2 === all.length - 1 ? "+" : ""}`;
  const [columns2 = [], wild2] = groups2;
  return /* @__PURE__ */ a$2("table", { class: css$O.groups, children: [
    /* @__PURE__ */ a$2("caption", { class: typography.note, children: t("explore.groups") }),
    /* @__PURE__ */ a$2("thead", { children: /* @__PURE__ */ a$2("tr", { children: [
      wild2 && /* @__PURE__ */ a$2("td", {}),
      columns2.map((_2, i2) => /* @__PURE__ */ a$2(Group, { scope: "col", count: count2(columns2, i2), face: face2, look: look2 }, i2))
    ] }) }),
    /* @__PURE__ */ a$2("tbody", { children: groups2.map((row2, wilds) => /* @__PURE__ */ a$2("tr", { children: [
      wild2 && /* @__PURE__ */ a$2(Group, { scope: "row", count: count2(groups2, wilds), face: 1, look: look2 }),
      row2.map((share, i2) => /* @__PURE__ */ a$2("td", { style: { "--share": share ?? 0 }, children: share === null ? "–" : `${Math.round(100 * share)}%` }, i2))
    ] }, wilds)) })
  ] });
}
function CupSheet({ size, look: look2, onDone }) {
  const [hand2, setHand] = s$1([]);
  const change2 = (hand22) => hand22.length < size ? setHand(hand22) : onDone(hand22.sort());
  return /* @__PURE__ */ a$2(Sheet, { title: t("explore.cup"), onClose: () => onDone([]), children: /* @__PURE__ */ a$2(CupEditor, { hand: hand2, size, look: look2, onChange: change2 }) });
}
function NextCalls({ line: line2, onChange, rules, spot, exploration }) {
  const [open2, setOpen] = s$1();
  const [unfolded, unfold] = s$1();
  const look2 = lookOf(rules);
  const names = line2.names ?? spot.dice.map((_2, seat2) => seatLetter(seat2));
  const holding = line2.hand.length > 0 && line2.seat === spot.turn;
  const title2 = t("explore.to_call", { name: names[spot.seat] ?? "" });
  const call2 = (call22) => onChange({ ...line2, calls: [...line2.calls, call22] });
  const hold = (hand2) => {
    setOpen(void 0);
    if (hand2.length || holding) onChange({ ...line2, hand: hand2, seat: spot.seat });
  };
  const common = exploration.calls.filter(({ share }) => share >= RARE);
  const shown2 = unfolded === exploration ? common : common.slice(0, FEW$2);
  const folded = shown2.length < common.length;
  const rest = shown2.reduce((left, { share }) => left - share, 1);
  return /* @__PURE__ */ a$2("section", { class: layout.tight, children: [
    /* @__PURE__ */ a$2("div", { class: classes(layout.line, css$O.turn), children: [
      /* @__PURE__ */ a$2("h2", { children: title2 }),
      holding && /* @__PURE__ */ a$2(Dice, { class: css$O.cup, dice: line2.hand, look: look2 })
    ] }),
    !line2.calls.length && /* @__PURE__ */ a$2("p", { children: t("explore.about") }),
    /* @__PURE__ */ a$2("div", { class: css$O.calls, children: shown2.map((each) => /* @__PURE__ */ a$2(Button, { class: css$O.call, onClick: () => call2(each.call), children: [
      /* @__PURE__ */ a$2("span", { class: css$O.bar, style: { "--share": each.share } }),
      /* @__PURE__ */ a$2(CallLabel, { call: each.call, look: look2 }),
      /* @__PURE__ */ a$2("b", { children: [
        percent(each.share),
        "%"
      ] })
    ] }, each.call)) }),
    /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      /* @__PURE__ */ a$2(Button, { small: true, onClick: () => folded ? unfold(exploration) : setOpen("call"), children: folded ? t("explore.others", { share: percent(rest) }) : t("explore.other") }),
      /* @__PURE__ */ a$2(Button, { small: true, onClick: () => holding ? hold([]) : setOpen("cup"), children: t(holding ? "explore.all_cups" : "explore.cup") })
    ] }),
    open2 === "cup" && /* @__PURE__ */ a$2(CupSheet, { size: spot.dice[spot.seat] ?? 0, look: look2, onDone: hold }),
    open2 === "call" && /* @__PURE__ */ a$2(
      CallSheet,
      {
        ...{ title: title2, spot, rules, names },
        onCall: call2,
        onClose: () => setOpen(void 0)
      }
    )
  ] });
}
function Steps$1({ line: line2, onChange, look: look2 }) {
  const { calls: calls2 } = line2;
  const labels = calls2.map((call2) => /* @__PURE__ */ a$2(CallLabel, { call: call2, look: look2 }, call2));
  return /* @__PURE__ */ a$2("ol", { class: classes(layout.chips, css$O.steps), "aria-label": t("page.history"), children: [t("explore.start"), ...labels].map((label2, made) => /* @__PURE__ */ a$2("li", { children: /* @__PURE__ */ a$2(
    Button,
    {
      small: true,
      pressed: made === calls2.length,
      onClick: () => onChange({ ...line2, calls: calls2.slice(0, made) }),
      children: label2
    }
  ) }, made)) });
}
function Explorer({ line: line2, onChange, children }) {
  const transport = useTransport();
  const { game: game2, cups: cups2, names, ...position } = line2;
  const body2 = { ...game2, ...position, dice: cups2 };
  const asked = JSON.stringify(body2);
  const load = async (signal) => {
    const answer2 = await askCoach(transport, "/explore", body2, signal);
    return { answer: answer2, line: line2, asked };
  };
  const { value: last, error, reload } = useLoad(load, [asked]);
  const shown2 = error ? void 0 : last;
  const look2 = last ? lookOf(last.answer.rules) : "plain";
  const { reading: reading2, origin, calls: calls2 = [] } = shown2?.answer.exploration ?? {};
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Steps$1, { line: line2, onChange, look: look2 }),
    !shown2 && /* @__PURE__ */ a$2(Pending, { error, onRetry: reload }),
    !!error && line2.hand.length > 0 && /* @__PURE__ */ a$2(Button, { onClick: () => onChange({ ...line2, hand: [] }), text: t("explore.all_cups") }),
    shown2 && /* @__PURE__ */ a$2("div", { class: classes(layout.tight, css$O.answer), "aria-busy": shown2.asked !== asked, children: [
      calls2.length > 0 && /* @__PURE__ */ a$2(NextCalls, { ...shown2.answer, line: shown2.line, onChange }),
      /* @__PURE__ */ a$2("p", { class: typography.note, children: origin && say(origin) }),
      reading2 && /* @__PURE__ */ a$2("section", { class: layout.card, "aria-live": "polite", children: [
        /* @__PURE__ */ a$2("h3", { children: t("explore.says", {
          call: callInWords(shown2.line.calls.slice(-1)[0] ?? "", look2)
        }) }),
        /* @__PURE__ */ a$2("p", { class: css$O.reading, children: say(reading2.text) }),
        reading2.share > 0 && /* @__PURE__ */ a$2(Groups, { reading: reading2, look: look2 })
      ] })
    ] }),
    (!!error || shown2 && !line2.calls.length) && children
  ] });
}
function ExploreButton({ line: first }) {
  const [line2, setLine] = s$1();
  if (first.calls.length > MOST_CALLS || Math.max(...first.cups) > MOST_DICE$1) return null;
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Button, { small: true, icon: "eye", onClick: () => setLine(first), text: t("explore.open") }),
    line2 && /* @__PURE__ */ a$2(Sheet, { title: t("study.explore"), tall: true, onClose: () => setLine(void 0), children: /* @__PURE__ */ a$2(Explorer, { line: line2, onChange: setLine }) })
  ] });
}
function lineOf(rules, position, names) {
  const { dice: dice2, bids: bids2, hand: hand2, palifico } = position;
  const opener = bids2[0]?.seat ?? position.turn ?? 0;
  const seats2 = dice2.map((_2, i2) => (opener + i2) % dice2.length).filter((seat2) => dice2[seat2]);
  return {
    game: gameOf(rules),
    cups: seats2.map((seat2) => dice2[seat2] ?? 0),
    calls: bids2.map(({ call: call2 }) => call2).filter(readBid),
    palifico,
    hand: hand2,
    seat: seats2.indexOf(position.seat),
    names: seats2.map((seat2) => names[seat2] ?? "")
  };
}
const FEW$1 = 4;
const total$1 = (shares) => shares.reduce((sum, [, share]) => sum + share, 0);
function Mix({ mix: mix2, look: look2, mayWait, marked }) {
  const silent = mayWait ? 1 - total$1(mix2) : 0;
  const shares = silent > RARE ? [["", silent], ...mix2] : [...mix2];
  shares.sort(([, a2], [, b2]) => b2 - a2);
  if (!shares.length) return null;
  const shown2 = shares.filter(([call2], i2) => i2 < FEW$1 || call2 === marked);
  const rest = total$1(shares) - total$1(shown2);
  return /* @__PURE__ */ a$2("section", { class: layout.tight, children: [
    /* @__PURE__ */ a$2("h3", { children: t("coaching.hint.mix") }),
    /* @__PURE__ */ a$2(Meters, { children: shown2.map(([call2, share], i2) => /* @__PURE__ */ a$2(Meter, { chance: share, main: marked ? call2 === marked : !i2, children: call2 ? /* @__PURE__ */ a$2(CallLabel, { call: call2, look: look2 }) : t("coaching.hint.silence") }, call2)) }),
    rest > RARE && /* @__PURE__ */ a$2("p", { class: typography.note, children: t("coaching.hint.rest", { share: percent(rest) }) })
  ] });
}
function Tip({ tip }) {
  return tip && /* @__PURE__ */ a$2("p", { children: [
    /* @__PURE__ */ a$2("b", { children: t("coaching.tip") }),
    " ",
    say(tip.text)
  ] });
}
const mix = "Attempt_mix";
const css$N = {
  mix
};
function Calls$1(props) {
  const { spot, rules, names, onCall, onPass } = props;
  const last = spot.bids[spot.bids.length - 1];
  if (last && spot.legal.includes("accept")) {
    const said2 = moveInWords(names[last.seat] ?? "", last.call, lookOf(rules));
    return /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2(OwnCup, { ...props }),
      /* @__PURE__ */ a$2(Answers, { said: said2, legal: spot.legal, stakes: spot.stakes, onCall })
    ] });
  }
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Challenges$1, { ...props }),
    /* @__PURE__ */ a$2(OwnCup, { ...props }),
    spot.turn === spot.seat ? /* @__PURE__ */ a$2(Picker, { spot, rules, onCall }) : /* @__PURE__ */ a$2(SteadyButton, { kind: "gold", takesFocus: true, onClick: onPass, text: t("coaching.call.silence") })
  ] });
}
function Task(props) {
  const { error, task, onPass } = props;
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(ClosedCups, { ...props }),
    /* @__PURE__ */ a$2(Speech, { children: [
      /* @__PURE__ */ a$2(Headline, { text: task, children: onPass && /* @__PURE__ */ a$2(ShowAnswer, { onClick: onPass }) }),
      /* @__PURE__ */ a$2(BidsSoFar, { ...props })
    ] }),
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    /* @__PURE__ */ a$2(Calls$1, { ...props })
  ] });
}
function Feedback({ grade, tried, ...props }) {
  const { spot, rules } = props;
  const look2 = lookOf(rules);
  const call2 = callInWords(grade.call, look2);
  const inMix = tried && grade.mix.some(([each]) => each === grade.call);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(ClosedCups, { ...props }),
    /* @__PURE__ */ a$2(Speech, { children: [
      tried && /* @__PURE__ */ a$2(Headline, { text: props.headline ?? t("coaching.retry.tried", { call: call2 }), children: /* @__PURE__ */ a$2(Verdict, { verdict: grade.verdict }) }),
      !inMix && /* @__PURE__ */ a$2("p", { children: say(tried ? grade.comment : grade.reason) }),
      /* @__PURE__ */ a$2("p", { children: say(grade.why) }),
      props.note && /* @__PURE__ */ a$2("small", { children: props.note })
    ] }),
    /* @__PURE__ */ a$2(ErrorMessage, { error: props.error }),
    /* @__PURE__ */ a$2(OwnCup, { ...props }),
    /* @__PURE__ */ a$2("div", { class: classes(layout.card, css$N.mix), children: [
      /* @__PURE__ */ a$2(
        Mix,
        {
          mix: grade.mix,
          look: look2,
          mayWait: spot.turn !== spot.seat,
          marked: inMix ? grade.call : void 0
        }
      ),
      /* @__PURE__ */ a$2("p", { class: typography.note, children: say(grade.assumes) }),
      /* @__PURE__ */ a$2(ExploreButton, { line: lineOf(rules, spot, props.names) })
    ] }),
    /* @__PURE__ */ a$2("div", { class: layout.foot, children: props.children })
  ] });
}
function Retry({ review: review2, moment: moment2, onAnswer, onLeave }) {
  const transport = useTransport();
  const { rules, names } = review2.game;
  const then = gradeAt(review2, moment2);
  const round2 = review2.rounds[moment2.round]?.played;
  const retry2 = { ...gameOf(rules), round: round2, move: moment2.step - 1 };
  const position = useApi("/review/retry", retry2);
  const [feedback, setFeedback] = s$1();
  const { error, run } = useTask();
  const show2 = (tried) => {
    setFeedback({ tried: tried ?? void 0 });
    onAnswer();
  };
  const onCall = (call2) => run(async () => {
    const body2 = { ...retry2, past: pastOf(review2.game, moment2.round), call: call2 };
    show2((await askCoach(transport, "/review/retry", body2)).grade);
  });
  const finish = (done2) => done2 ? onLeave() : setFeedback(void 0);
  const spot = position.value?.spot;
  const task = t("coaching.retry.task", { name: names[then.seat] ?? "" });
  const attempt = spot && { spot, rules, names, error };
  return /* @__PURE__ */ a$2(Practice, { title: t("coaching.retry.title", { round: moment2.round + 1 }), onLeave, children: [
    !attempt && /* @__PURE__ */ a$2(Pending, { error: position.error }),
    attempt && !feedback && /* @__PURE__ */ a$2(Task, { ...attempt, task, onCall, onPass: () => show2() }),
    attempt && feedback && /* @__PURE__ */ a$2(Feedback, { ...attempt, grade: feedback.tried ?? then, tried: !!feedback.tried, children: /* @__PURE__ */ a$2(YesOrNo, { no: "coaching.retry.another", yes: "coaching.retry.done", onPick: finish }) })
  ] });
}
const payers = "Serial_payers";
const showdowns = "Serial_showdowns";
const bid$4 = "Serial_bid";
const stamp$1 = "Serial_stamp";
const caught = "Serial_caught";
const ruling = "Serial_ruling";
const css$M = {
  payers,
  showdowns,
  bid: bid$4,
  stamp: stamp$1,
  caught,
  ruling
};
function Payers({ reveal: reveal2, names }) {
  const payers2 = [...reveal2.penalties.entries()].filter(([, penalty]) => penalty);
  return /* @__PURE__ */ a$2("p", { class: css$M.payers, children: payers2.map(([seat2, penalty]) => /* @__PURE__ */ a$2(PlayerTag, { seat: seat2, name: names[seat2], lost: true, penalty }, seat2)) });
}
function Ruling({ reveal: { showdowns: showdowns2 }, look: look2, seat: seat2 }) {
  const turn2 = showdowns2.findIndex(({ bidder }) => bidder === seat2);
  const { bid: bid2, count: count2 = 0, loser } = showdowns2[turn2] ?? {};
  return /* @__PURE__ */ a$2(
    "span",
    {
      class: classes(layout.line, css$M.ruling),
      style: { "--n": turn2, "--bids": showdowns2.length },
      children: [
        bid2 && /* @__PURE__ */ a$2(CallLabel, { call: bid2, look: look2, brief: true, bidClass: css$M.bid }),
        bid2 && /* @__PURE__ */ a$2("span", { class: classes(css$M.stamp, loser === seat2 && css$M.caught), children: t(loser === seat2 ? "page.serial.false" : "page.serial.true", { count: count2 }) })
      ]
    }
  );
}
function Showdowns(props) {
  return /* @__PURE__ */ a$2("ol", { class: css$M.showdowns, children: props.reveal.showdowns.map(({ bidder }, i2) => /* @__PURE__ */ a$2("li", { children: /* @__PURE__ */ a$2(Button, { pressed: i2 === props.lit, onClick: () => props.onPick(i2), children: [
    /* @__PURE__ */ a$2(Name, { seat: bidder, name: props.names[bidder] }),
    /* @__PURE__ */ a$2(Ruling, { ...props, seat: bidder })
  ] }) }, bidder)) });
}
const reveal = "Reveal_reveal";
const showdown = "Reveal_showdown";
const caption$2 = "Reveal_caption";
const found = "Reveal_found";
const said = "Reveal_said";
const verdict = "Reveal_verdict";
const cups = "Reveal_cups";
const lost$1 = "Reveal_lost";
const blame = "Reveal_blame";
const owner$1 = "Reveal_owner";
const spill = "Reveal_spill";
const lift = "Reveal_lift";
const dice$3 = "Reveal_dice";
const light = "Reveal_light";
const total = "Reveal_total";
const some$2 = "Reveal_some";
const many$2 = "Reveal_many";
const serial = "Reveal_serial";
const kill = "Reveal_kill";
const killAll = "Reveal_killAll";
const penalties = "Reveal_penalties";
const growth = "Reveal_growth";
const staged = "Reveal_staged";
const few$2 = "Reveal_few";
const standingBid = "Reveal_standingBid";
const big$4 = "Reveal_big";
const css$L = {
  reveal,
  showdown,
  caption: caption$2,
  found,
  said,
  verdict,
  cups,
  lost: lost$1,
  blame,
  owner: owner$1,
  spill,
  lift,
  dice: dice$3,
  light,
  total,
  some: some$2,
  many: many$2,
  serial,
  kill,
  killAll,
  penalties,
  growth,
  staged,
  few: few$2,
  standingBid,
  big: big$4
};
function endingInWords(reveal2, names, look2) {
  const corrected = reveal2.corrected ? [t("page.reveal.corrected")] : [];
  return [...challengeInWords(reveal2, names, look2), ...corrected];
}
const revealInWords = (reveal2, names, look2 = "plain") => sentences([...names ? endingInWords(reveal2, names, look2) : [], ...reveal2.text.map(say)]);
function killOutcome({ showdowns: showdowns2, caller: caller2 }) {
  const lost2 = showdowns2.filter(({ loser }) => loser === caller2).length;
  return !lost2 ? "sweep" : lost2 === showdowns2.length ? "backfire" : "mixed";
}
function Showdown({ reveal: { bid: bid2, bidder, count: count2 }, names, look: look2 }) {
  return /* @__PURE__ */ a$2("div", { class: css$L.showdown, children: [
    /* @__PURE__ */ a$2("div", { children: [
      /* @__PURE__ */ a$2(NameInSentence, { class: css$L.caption, code: "page.bid.by", seat: bidder, name: names[bidder] }),
      /* @__PURE__ */ a$2(CallLabel, { call: bid2, look: look2, bidClass: css$L.standingBid })
    ] }),
    /* @__PURE__ */ a$2("div", { class: css$L.found, children: [
      /* @__PURE__ */ a$2("span", { class: css$L.caption, children: t("page.reveal.found") }),
      /* @__PURE__ */ a$2("b", { children: count2 })
    ] })
  ] });
}
const splitSentences = (text) => text.code === "join.sentences" ? [text.params.first, text.params.second].flatMap((part) => splitSentences(part)) : [text];
function Penalties({ lines: lines2, brief }) {
  const growth2 = lines2[0]?.find(({ code: code2 }) => code2 === "stake.grew");
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("ul", { class: css$L.penalties, children: (brief ? [] : lines2).map(([cost, ...reasons], i2) => /* @__PURE__ */ a$2("li", { children: [
      /* @__PURE__ */ a$2("strong", { children: [
        cost && say(cost),
        " "
      ] }),
      sentences(reasons.filter(({ code: code2 }) => code2 !== growth2?.code).map(say))
    ] }, i2)) }),
    growth2 && /* @__PURE__ */ a$2("p", { class: classes(css$L.said, css$L.growth), children: say(growth2) })
  ] });
}
function Reveal(props) {
  const { reveal: reveal2, names, look: look2, on } = props;
  const [picked, pick] = s$1(0);
  const lit2 = reveal2.showdowns[picked] ?? reveal2.showdowns[0];
  if (!lit2) return null;
  const serial2 = reveal2.showdowns.length > 1;
  const cups2 = reveal2.cups.map(({ dice: dice2 }, seat2) => ({ dice: dice2, seat: seat2 })).filter((c2) => c2.dice.length);
  const crowd = cups2.length > 6 ? "many" : cups2.length > 2 ? "some" : "few";
  const most = Math.max(5, ...cups2.map((cup2) => cup2.dice.length));
  const style = { "--cups": cups2.length, "--across": most > 6 ? Math.ceil(most / 2) : most };
  const [sum, verdict2] = lit2.text.map(say);
  const costs = reveal2.text.slice(lit2.text.length);
  const explained = serial2 || costs.some((cost) => splitSentences(cost).length > 1);
  const lost2 = (seat2) => !!reveal2.penalties[seat2];
  const outcome = killOutcome(reveal2);
  const big2 = on === "bigScreen";
  const room = classes(on && css$L.staged, big2 && css$L.big);
  return /* @__PURE__ */ a$2(
    "section",
    {
      class: classes(layout.stack, css$L.reveal, css$L[crowd], serial2 && css$L.serial, room),
      style,
      "aria-label": t("page.reveal"),
      children: [
        serial2 ? /* @__PURE__ */ a$2("h2", { class: classes(layout.cluster, css$L.kill, reveal2.kill_all && css$L.killAll), children: [
          t(reveal2.kill_all ? "page.kill_all" : "page.serial"),
          outcome !== "mixed" && /* @__PURE__ */ a$2("small", { children: t(`page.serial.${outcome}`) })
        ] }) : /* @__PURE__ */ a$2(Showdown, { ...props }),
        !props.hideChallenge && /* @__PURE__ */ a$2("p", { class: css$L.said, children: sentences(endingInWords(reveal2, names, look2)) }),
        serial2 && !big2 && /* @__PURE__ */ a$2(Payers, { ...props }),
        serial2 && !big2 && /* @__PURE__ */ a$2(Showdowns, { ...props, lit: picked, onPick: pick }),
        /* @__PURE__ */ a$2("p", { class: css$L.verdict, children: [
          /* @__PURE__ */ a$2("span", { children: [
            sum,
            " "
          ] }),
          !serial2 && /* @__PURE__ */ a$2("strong", { children: [
            verdict2,
            " "
          ] }),
          !explained && costs.map((cost, i2) => /* @__PURE__ */ a$2("strong", { children: [
            say(cost),
            " "
          ] }, i2))
        ] }),
        explained && !serial2 && /* @__PURE__ */ a$2(Penalties, { lines: costs.map(splitSentences) }),
        /* @__PURE__ */ a$2("ul", { class: css$L.cups, "data-roster": true, children: cups2.map(({ dice: dice2, seat: seat2 }, i2) => /* @__PURE__ */ a$2("li", { class: classes(lost2(seat2) && css$L.lost), style: { "--n": i2 }, children: [
          /* @__PURE__ */ a$2(
            PlayerTag,
            {
              class: css$L.owner,
              seat: seat2,
              name: names[seat2],
              lost: lost2(seat2),
              penalty: serial2 ? reveal2.penalties[seat2] : void 0
            }
          ),
          serial2 && big2 && /* @__PURE__ */ a$2(Ruling, { ...props, seat: seat2 }),
          /* @__PURE__ */ a$2("span", { class: css$L.spill, children: [
            /* @__PURE__ */ a$2(
              Dice,
              {
                class: css$L.dice,
                dice: dice2,
                look: look2,
                counts: lit2.counts[seat2],
                face: readBid(lit2.bid)?.face
              }
            ),
            /* @__PURE__ */ a$2(Cup, { player: seat2 })
          ] }),
          /* @__PURE__ */ a$2("b", { class: css$L.total, children: lit2.totals[seat2] })
        ] }, seat2)) }),
        serial2 && /* @__PURE__ */ a$2(Penalties, { lines: costs.map(splitSentences), brief: big2 && crowd === "many" })
      ]
    }
  );
}
const walk$1 = "Walk_walk";
const board = "Walk_board";
const few$1 = "Walk_few";
const many$1 = "Walk_many";
const head = "Walk_head";
const truth = "Walk_truth";
const caption$1 = "Walk_caption";
const cup$3 = "Walk_cup";
const caller = "Walk_caller";
const lost = "Walk_lost";
const dice$2 = "Walk_dice";
const some$1 = "Walk_some";
const lastCall = "Walk_lastCall";
const steps = "Walk_steps";
const step = "Walk_step";
const bid$3 = "Walk_bid";
const sign = "Walk_sign";
const foot$3 = "Walk_foot";
const speech = "Walk_speech";
const choices = "Walk_choices";
const buttons = "Walk_buttons";
const next$1 = "Walk_next";
const owner = "Walk_owner";
const assumes = "Walk_assumes";
const css$K = {
  walk: walk$1,
  board,
  few: few$1,
  many: many$1,
  head,
  truth,
  caption: caption$1,
  cup: cup$3,
  caller,
  lost,
  dice: dice$2,
  some: some$1,
  lastCall,
  steps,
  step,
  bid: bid$3,
  sign,
  foot: foot$3,
  speech,
  choices,
  buttons,
  next: next$1,
  owner,
  assumes
};
function OpenCups({ review: review2, round: round2, moment: moment2, onVisit }) {
  const { step: step2 } = moment2;
  const { reveal: reveal2, grades, played } = round2;
  const look2 = lookOf(review2.game.rules);
  const revealed = step2 === revealStep(round2);
  const counts2 = reveal2.cups.map((cup2) => cup2.counts);
  const truth2 = revealed ? { ...reveal2, counts: counts2 } : round2.truths[step2 - 1];
  const moves = revealed ? played.moves : played.moves.slice(0, step2);
  const seats2 = [...played.hands.keys()].filter((seat2) => played.hands[seat2]?.length);
  const crowd = seats2.length > 6 ? "many" : seats2.length > 2 ? "some" : "few";
  const longest = Math.max(5, ...played.hands.map((hand2) => hand2.length));
  return /* @__PURE__ */ a$2(Stage, { class: classes(css$K.board, css$K[crowd]), style: { "--dice": longest }, children: [
    /* @__PURE__ */ a$2("div", { class: css$K.head, children: [
      /* @__PURE__ */ a$2(
        Dropdown,
        {
          label: t("coaching.pick_round"),
          value: moment2.round,
          choices: review2.rounds.map((_2, i2) => [i2, t("page.round", { round: i2 + 1 })]),
          onChange: (round22) => onVisit({ round: round22, step: 0 })
        }
      ),
      truth2 && /* @__PURE__ */ a$2("p", { class: classes(layout.line, css$K.truth), children: [
        /* @__PURE__ */ a$2(CallLabel, { call: truth2.bid, look: look2 }),
        /* @__PURE__ */ a$2("span", { class: css$K.caption, children: t("page.reveal.found") }),
        /* @__PURE__ */ a$2("b", { children: truth2.count })
      ] })
    ] }),
    /* @__PURE__ */ a$2("ul", { children: seats2.map((seat2) => {
      const last = moves.filter((move) => move.seat === seat2).pop();
      const lost2 = revealed && lostBy(round2, seat2);
      const calling = grades[step2 - 1]?.seat === seat2;
      return /* @__PURE__ */ a$2("li", { class: classes(css$K.cup, lost2 ? css$K.lost : calling && css$K.caller), children: [
        /* @__PURE__ */ a$2(PlayerTag, { class: css$K.owner, seat: seat2, name: review2.game.names[seat2], lost: lost2 }),
        last && !lost2 && /* @__PURE__ */ a$2("span", { class: css$K.lastCall, children: /* @__PURE__ */ a$2(CallLabel, { call: last.call.split(" ")[0] ?? "", look: look2 }) }),
        /* @__PURE__ */ a$2(
          Dice,
          {
            class: css$K.dice,
            dice: played.hands[seat2] ?? [],
            look: look2,
            counts: truth2?.counts[seat2],
            face: readBid(truth2?.bid ?? "")?.face
          }
        )
      ] }, seat2);
    }) })
  ] });
}
function Steps({ review: review2, round: round2, moment: moment2, onVisit }) {
  const row2 = _$2(null);
  y$1(() => {
    const chip = row2.current?.querySelector("[aria-pressed=true]");
    if (!row2.current || !chip) return;
    row2.current.scrollLeft = chip.offsetLeft - (row2.current.clientWidth - chip.offsetWidth) / 2;
  }, [moment2]);
  const calls2 = round2.grades.map(({ seat: seat2, call: call2, verdict: verdict2 }, move) => /* @__PURE__ */ a$2("span", { class: css$K.step, children: [
    /* @__PURE__ */ a$2(Name, { seat: seat2, name: review2.game.names[seat2] }),
    /* @__PURE__ */ a$2(CallLabel, { call: call2, look: lookOf(review2.game.rules), bidClass: css$K.bid }),
    /* @__PURE__ */ a$2(Sign, { verdict: verdict2, class: css$K.sign })
  ] }, move));
  return /* @__PURE__ */ a$2("ol", { class: css$K.steps, ref: row2, "aria-label": t("coaching.calls"), children: [t("coaching.deal"), ...calls2, t("coaching.reveal")].map((face2, step2) => /* @__PURE__ */ a$2("li", { children: /* @__PURE__ */ a$2(Button, { small: true, pressed: step2 === moment2.step, onClick: () => onVisit({ ...moment2, step: step2 }), children: face2 }) }, step2)) });
}
function roundSummary(round2, seat2, name2) {
  const own2 = ownGrades(round2, seat2);
  if (!own2.length) return "";
  const count2 = own2.filter((grade) => grade.flagged).length;
  const result2 = lostBy(round2, seat2) ? "lost" : "won";
  return t(`coaching.round.${result2}.${count2 ? "flagged" : "sound"}`, { name: name2, count: count2 });
}
function CoachComment({ review: review2, round: round2, seat: seat2, moment: moment2, answered, onRetry, onAnswer }) {
  const { names, rules } = review2.game;
  const name2 = names[seat2] ?? "";
  const grade = gradeAt(review2, moment2);
  if (moment2.step === 0) {
    const chance = round2.chart[seat2]?.[0];
    const kind = chance === void 0 ? "out" : "chance";
    const why = round2.played.shouted ? "aloud" : "long";
    const out = names.filter(
      (_2, other) => other !== seat2 && round2.played.hands[other]?.length === 0
    );
    return /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2("p", { children: t(`coaching.deal.${kind}`, { name: name2, percent: percent(chance ?? 0) }) }),
      out.length > 0 && /* @__PURE__ */ a$2("small", { children: t("coaching.deal.others_out", { names: listing(out) }) }),
      !round2.grades.length && /* @__PURE__ */ a$2("p", { children: t(`coaching.ungraded.${why}`) })
    ] });
  }
  if (!grade) {
    return /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2(Instruction, { children: revealInWords(round2.reveal) }),
      /* @__PURE__ */ a$2("p", { children: roundSummary(round2, seat2, name2) })
    ] });
  }
  const { hands, moves, palifico } = round2.played;
  const before = {
    seat: grade.seat,
    turn: grade.seat,
    hand: hands[grade.seat] ?? [],
    dice: hands.map(({ length }) => length),
    bids: moves.slice(0, moment2.step - 1),
    palifico
  };
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Headline, { text: moveInWords(names[grade.seat] ?? "", grade.call, lookOf(rules)), children: /* @__PURE__ */ a$2(Verdict, { verdict: grade.verdict }) }),
    grade.cost && !answered ? /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2("p", { children: say(grade.cost) }),
      /* @__PURE__ */ a$2("div", { class: classes(layout.beside, css$K.choices), children: [
        /* @__PURE__ */ a$2(Button, { small: true, onClick: () => onRetry(moment2), text: t("coaching.retry") }),
        /* @__PURE__ */ a$2(ShowAnswer, { onClick: onAnswer })
      ] })
    ] }) : /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2("p", { children: say(grade.comment) }),
      grade.flagged && /* @__PURE__ */ a$2("p", { children: say(grade.why) }),
      /* @__PURE__ */ a$2(Tip, { tip: grade.tip }),
      /* @__PURE__ */ a$2("div", { class: layout.line, children: [
        /* @__PURE__ */ a$2("small", { class: css$K.assumes, children: grade.by === "player" ? say(grade.assumes) : t(`coaching.by.${grade.by}`) }),
        /* @__PURE__ */ a$2(ExploreButton, { line: lineOf(rules, before, names) })
      ] })
    ] })
  ] });
}
function Walk(props) {
  const { review: review2, moment: moment2, onVisit } = props;
  const round2 = review2.rounds[moment2.round];
  const [earlier, later2] = [review2.rounds[moment2.round - 1], review2.rounds[moment2.round + 1]];
  const roundBefore = earlier && { round: moment2.round - 1, step: 0 };
  const roundAfter = later2 && { round: moment2.round + 1, step: 0 };
  const back = moment2.step ? { ...moment2, step: moment2.step - 1 } : earlier && { round: moment2.round - 1, step: revealStep(earlier) };
  const next2 = moment2.step < revealStep(round2) ? { ...moment2, step: moment2.step + 1 } : roundAfter;
  const to = (there) => () => there && onVisit(there);
  useKeys({ arrowleft: to(back), arrowright: to(next2), "[": to(roundBefore), "]": to(roundAfter) });
  return /* @__PURE__ */ a$2("div", { class: classes(layout.stack, css$K.walk, props.class), children: [
    /* @__PURE__ */ a$2(OpenCups, { ...props, round: round2 }),
    /* @__PURE__ */ a$2(Steps, { ...props, round: round2 }),
    /* @__PURE__ */ a$2("div", { class: classes(layout.foot, css$K.foot), children: [
      /* @__PURE__ */ a$2(Speech, { class: css$K.speech, children: /* @__PURE__ */ a$2(CoachComment, { ...props, round: round2 }) }),
      /* @__PURE__ */ a$2("div", { class: classes(layout.beside, css$K.buttons), children: [
        /* @__PURE__ */ a$2(Button, { icon: "back", label: t("coaching.back"), disabled: !back, onClick: to(back) }),
        /* @__PURE__ */ a$2(
          Button,
          {
            kind: "gold",
            class: css$K.next,
            takesFocus: true,
            disabled: !next2,
            onClick: to(next2),
            children: [
              t("coaching.next"),
              /* @__PURE__ */ a$2(Icon, { name: "next" })
            ]
          },
          props.answered
        ),
        /* @__PURE__ */ a$2(Button, { small: true, disabled: !roundAfter, onClick: to(roundAfter), children: t("coaching.round.after") })
      ] }),
      /* @__PURE__ */ a$2("p", { class: classes(typography.note, typography.keys), children: t("coaching.keys") })
    ] })
  ] });
}
const upload = "ReviewPage_upload";
const review = "ReviewPage_review";
const parts = "ReviewPage_parts";
const whose = "ReviewPage_whose";
const progress = "ReviewPage_progress";
const otherPart = "ReviewPage_otherPart";
const walk = "ReviewPage_walk";
const css$J = {
  upload,
  review,
  parts,
  whose,
  progress,
  otherPart,
  walk
};
const RECORD_KB = 16e3;
const PARTS = ["report", "rounds"];
const here$1 = () => address$1.value.pathname + address$1.value.search;
const anchorOf = ({ round: round2, step: step2 }) => `#try-${round2 + 1}-${step2}`;
function beingTried() {
  const [, round2, step2] = /^#try-(\d+)-(\d+)$/.exec(address$1.value.hash) ?? [];
  return step2 ? { round: Number(round2) - 1, step: Number(step2) } : void 0;
}
function Upload({ onFile }) {
  return /* @__PURE__ */ a$2("section", { class: classes(layout.card, css$J.upload), children: [
    /* @__PURE__ */ a$2(Icon, { name: "chart" }),
    /* @__PURE__ */ a$2("h2", { children: t("coaching.upload") }),
    /* @__PURE__ */ a$2("p", { children: t("coaching.upload.about") }),
    /* @__PURE__ */ a$2(FilePicker, { kind: "gold", text: t("coaching.upload.choose"), onFile }),
    /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      /* @__PURE__ */ a$2(PasteButton, { onFile }),
      /* @__PURE__ */ a$2(LinkButton, { href: "/games", text: t("study.games") })
    ] })
  ] });
}
function firstSeat({ names, bots }) {
  const asked = Number.parseInt(address$1.value.searchParams.get("seat") ?? "", 10);
  return asked in names ? asked : Math.max(bots.indexOf(null), 0);
}
function GameReview(props) {
  const { game: game2, from, children } = props;
  const { review: review2, complete, error, resume: resume2 } = useReview(game2);
  const [seat2, setSeat] = s$1(() => firstSeat(game2));
  const [part, setPart] = s$1("report");
  const trying = beingTried();
  const [moment2, setPlace] = s$1({ round: 0, step: 0 });
  const [cameFromHere, setCameFromHere] = s$1(false);
  const [answered, setAnswered] = s$1([]);
  const visit = (there) => {
    setPlace(there);
    setPart("rounds");
  };
  const retry2 = (there) => {
    setCameFromHere(true);
    go(here$1() + anchorOf(there));
  };
  const leave2 = () => cameFromHere ? history.back() : go(here$1(), { replace: true });
  const answer2 = (moment22) => setAnswered((all) => [...all, anchorOf(moment22)]);
  if (trying && gradeAt(review2, trying)) {
    return /* @__PURE__ */ a$2(Retry, { review: review2, moment: trying, onAnswer: () => answer2(trying), onLeave: leave2 });
  }
  const [done2, total2] = [review2.rounds.length, game2.pages.flat().length];
  const title2 = `${t("page.review")} · ${t(`preset.${game2.rules.name}`)}`;
  const players2 = [...game2.names.entries()];
  const hiddenUnless = (own2) => classes(part !== own2 && css$J.otherPart);
  const shown2 = { review: review2, seat: seat2, onVisit: visit, onRetry: retry2 };
  return /* @__PURE__ */ a$2(Page, { title: title2, class: css$J.review, from, children: [
    /* @__PURE__ */ a$2("div", { class: layout.chips, children: [
      /* @__PURE__ */ a$2("label", { class: css$J.whose, children: [
        /* @__PURE__ */ a$2(Cup, { player: seat2 }),
        /* @__PURE__ */ a$2(
          Dropdown,
          {
            label: t("coaching.player"),
            value: seat2,
            choices: players2,
            onChange: setSeat
          }
        ),
        /* @__PURE__ */ a$2(Icon, { name: "down" })
      ] }),
      /* @__PURE__ */ a$2(
        Segments,
        {
          class: css$J.parts,
          label: t("coaching.view"),
          value: part,
          choices: PARTS.map((name2) => [name2, t(`coaching.view.${name2}`)]),
          onChange: setPart
        }
      )
    ] }),
    !complete && /* @__PURE__ */ a$2("div", { class: classes(layout.tight, css$J.progress, typography.note), children: [
      /* @__PURE__ */ a$2("label", { class: layout.line, children: [
        t("coaching.progress", { done: done2, total: total2 }),
        /* @__PURE__ */ a$2("progress", { value: done2, max: total2 })
      ] }),
      !!error && /* @__PURE__ */ a$2(Pending, { error, onRetry: resume2 })
    ] }),
    done2 > 0 && (complete || !trying) ? /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2(Chart, { ...shown2, moment: moment2, compact: part === "rounds", onTurn: setPlace }),
      /* @__PURE__ */ a$2(Overview, { ...shown2, class: hiddenUnless("report"), onSeat: setSeat, children }),
      /* @__PURE__ */ a$2(
        Walk,
        {
          ...shown2,
          class: classes(css$J.walk, hiddenUnless("rounds")),
          moment: moment2,
          answered: answered.includes(anchorOf(moment2)),
          onAnswer: () => answer2(moment2)
        }
      )
    ] }) : !error && /* @__PURE__ */ a$2(Thinking, {})
  ] });
}
function Opening({ query }) {
  const transport = useTransport();
  const [game2, setGame] = s$1();
  const { busy: busy2, error, run } = useTask();
  const code2 = normalizeCode(query.get("table") ?? "");
  const number = query.get("game");
  const saved2 = query.get("saved");
  const from = code2 ? `/t/${code2}` : saved2 ? "/games" : "/";
  const fetchGame = async (path, body2, token) => setGame(await request(transport, path, { body: body2, token, seconds: COACH_TIMEOUT }));
  const fromTable = () => {
    const path = `/tables/${encodeURIComponent(code2)}/review`;
    const which = number ? `?${new URLSearchParams({ game: number })}` : "";
    return fetchGame(path + which, void 0, savedSeats(code2)[0]?.token);
  };
  const fromHistory = async () => {
    const record = await readHistory((store) => store.get("records", saved2 ?? ""));
    if (!record) throw new ApiError(404, "coaching.saved.gone");
    await fetchGame("/review", { record });
  };
  const fromFile = async (file) => {
    go(here$1(), { replace: true });
    await fetchGame("/review", { record: await textOf(file, RECORD_KB) });
  };
  const open2 = code2 || saved2 ? () => run(code2 ? fromTable : fromHistory) : void 0;
  y$1(() => {
    open2?.();
  }, []);
  if (game2) {
    const names = game2.names.map(
      (name2, seat2) => playerName({ name: name2, bot: game2.bots[seat2] ?? null })
    );
    return /* @__PURE__ */ a$2(Seating.Provider, { value: { names, colours: [] }, children: /* @__PURE__ */ a$2(GameReview, { game: { ...game2, names }, from, children: !open2 && /* @__PURE__ */ a$2(Button, { onClick: () => setGame(void 0), text: t("coaching.upload.other") }) }) });
  }
  return /* @__PURE__ */ a$2(Page, { title: t("page.review"), from, children: [
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    busy2 && /* @__PURE__ */ a$2(Thinking, {}),
    !busy2 && !open2 && /* @__PURE__ */ a$2(Upload, { onFile: (file) => run(() => fromFile(file)) }),
    !!error && open2 && /* @__PURE__ */ a$2(Button, { onClick: open2, text: t("coaching.ask_again") })
  ] });
}
function ReviewPage() {
  const { search, searchParams } = address$1.value;
  return /* @__PURE__ */ a$2(Opening, { query: searchParams }, search);
}
const canShare = "share" in navigator;
async function offer(data) {
  if (!navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError"
  );
}
const shareLink = (url, text = "Dicecup") => offer({ url, text });
function copyFrom(field2) {
  field2?.select();
  return document.execCommand("copy");
}
async function saveFile(name2, text) {
  const phone = matchMedia("(pointer: coarse)").matches;
  const files = [new File([text], `${name2}.txt`, { type: "text/plain" })];
  if (phone && await offer({ files })) return true;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name2;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 6e4);
  return !phone;
}
function CopyLink({ label: label2, url }) {
  const input = _$2(null);
  const copy = () => copyFrom(input.current) && toast(t("page.copied"));
  return /* @__PURE__ */ a$2("div", { class: INPUT_ROW, children: [
    /* @__PURE__ */ a$2("input", { ref: input, readOnly: true, "aria-label": label2, value: url }),
    /* @__PURE__ */ a$2(Button, { icon: "link", onClick: copy, text: t("page.copy") }),
    canShare && /* @__PURE__ */ a$2(IconButton, { icon: "share", label: t("page.share"), onClick: () => shareLink(url) })
  ] });
}
var QrCodeDataType = /* @__PURE__ */ ((QrCodeDataType2) => {
  QrCodeDataType2[QrCodeDataType2["Border"] = -1] = "Border";
  QrCodeDataType2[QrCodeDataType2["Data"] = 0] = "Data";
  QrCodeDataType2[QrCodeDataType2["Function"] = 1] = "Function";
  QrCodeDataType2[QrCodeDataType2["Position"] = 2] = "Position";
  QrCodeDataType2[QrCodeDataType2["Timing"] = 3] = "Timing";
  QrCodeDataType2[QrCodeDataType2["Alignment"] = 4] = "Alignment";
  return QrCodeDataType2;
})(QrCodeDataType || {});
const LOW = [0, 1];
const MEDIUM = [1, 0];
const QUARTILE = [2, 3];
const HIGH = [3, 2];
const EccMap = {
  L: LOW,
  M: MEDIUM,
  Q: QUARTILE,
  H: HIGH
};
const NUMERIC_REGEX = /^\d*$/;
const ALPHANUMERIC_REGEX = /^[A-Z0-9 $%*+./:-]*$/;
const ALPHANUMERIC_CHARSET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:";
const MIN_VERSION = 1;
const MAX_VERSION = 40;
const PENALTY_N1 = 3;
const PENALTY_N2 = 3;
const PENALTY_N3 = 40;
const PENALTY_N4 = 10;
const ECC_CODEWORDS_PER_BLOCK = [
  // Version: (note that index 0 is for padding, and is set to an illegal value)
  // 0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40    Error correction level
  [-1, 7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28, 28, 28, 30, 30, 26, 28, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30],
  // Low
  [-1, 10, 16, 26, 18, 24, 16, 18, 22, 22, 26, 30, 22, 22, 24, 24, 28, 28, 26, 26, 26, 26, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28],
  // Medium
  [-1, 13, 22, 18, 26, 18, 24, 18, 22, 20, 24, 28, 26, 24, 20, 30, 24, 28, 28, 26, 30, 28, 30, 30, 30, 30, 28, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30],
  // Quartile
  [-1, 17, 28, 22, 16, 22, 28, 26, 26, 24, 28, 24, 28, 22, 24, 24, 30, 28, 28, 26, 28, 30, 24, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30]
  // High
];
const NUM_ERROR_CORRECTION_BLOCKS = [
  // Version: (note that index 0 is for padding, and is set to an illegal value)
  // 0, 1, 2, 3, 4, 5, 6, 7, 8, 9,10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40    Error correction level
  [-1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8, 8, 9, 9, 10, 12, 12, 12, 13, 14, 15, 16, 17, 18, 19, 19, 20, 21, 22, 24, 25],
  // Low
  [-1, 1, 1, 1, 2, 2, 4, 4, 4, 5, 5, 5, 8, 9, 9, 10, 10, 11, 13, 14, 16, 17, 17, 18, 20, 21, 23, 25, 26, 28, 29, 31, 33, 35, 37, 38, 40, 43, 45, 47, 49],
  // Medium
  [-1, 1, 1, 2, 2, 4, 4, 6, 6, 8, 8, 8, 10, 12, 16, 12, 17, 16, 18, 21, 20, 23, 23, 25, 27, 29, 34, 34, 35, 38, 40, 43, 45, 48, 51, 53, 56, 59, 62, 65, 68],
  // Quartile
  [-1, 1, 1, 2, 4, 4, 4, 5, 6, 8, 8, 11, 11, 16, 16, 18, 16, 19, 21, 25, 25, 25, 34, 30, 32, 35, 37, 40, 42, 45, 48, 51, 54, 57, 60, 63, 66, 70, 74, 77, 81]
  // High
];
class QrCode {
  /* -- Constructor (low level) and fields -- */
  // Creates a new QR Code with the given version number,
  // error correction level, data codeword bytes, and mask number.
  // This is a low-level API that most users should not use directly.
  // A mid-level API is the encodeSegments() function.
  constructor(version, ecc, dataCodewords, msk) {
    this.version = version;
    this.ecc = ecc;
    if (version < MIN_VERSION || version > MAX_VERSION)
      throw new RangeError("Version value out of range");
    if (msk < -1 || msk > 7)
      throw new RangeError("Mask value out of range");
    this.size = version * 4 + 17;
    const row2 = Array.from({ length: this.size }).fill(false);
    for (let i2 = 0; i2 < this.size; i2++) {
      this.modules.push(row2.slice());
      this.types.push(row2.map(() => 0));
    }
    this.drawFunctionPatterns();
    const allCodewords = this.addEccAndInterleave(dataCodewords);
    this.drawCodewords(allCodewords);
    if (msk === -1) {
      let minPenalty = 1e9;
      for (let i2 = 0; i2 < 8; i2++) {
        this.applyMask(i2);
        this.drawFormatBits(i2);
        const penalty = this.getPenaltyScore();
        if (penalty < minPenalty) {
          msk = i2;
          minPenalty = penalty;
        }
        this.applyMask(i2);
      }
    }
    this.mask = msk;
    this.applyMask(msk);
    this.drawFormatBits(msk);
  }
  /* -- Fields -- */
  // The width and height of this QR Code, measured in modules, between
  // 21 and 177 (inclusive). This is equal to version * 4 + 17.
  size;
  // The index of the mask pattern used in this QR Code, which is between 0 and 7 (inclusive).
  // Even if a QR Code is created with automatic masking requested (mask = -1),
  // the resulting object still has a mask value between 0 and 7.
  mask;
  // The modules of this QR Code (false = light, true = dark).
  // Immutable after constructor finishes. Accessed through getModule().
  modules = [];
  types = [];
  /* -- Accessor methods -- */
  // Returns the color of the module (pixel) at the given coordinates, which is false
  // for light or true for dark. The top left corner has the coordinates (x=0, y=0).
  // If the given coordinates are out of bounds, then false (light) is returned.
  getModule(x2, y2) {
    return x2 >= 0 && x2 < this.size && y2 >= 0 && y2 < this.size && this.modules[y2][x2];
  }
  /* -- Private helper methods for constructor: Drawing function modules -- */
  // Reads this object's version field, and draws and marks all function modules.
  drawFunctionPatterns() {
    for (let i2 = 0; i2 < this.size; i2++) {
      this.setFunctionModule(6, i2, i2 % 2 === 0, QrCodeDataType.Timing);
      this.setFunctionModule(i2, 6, i2 % 2 === 0, QrCodeDataType.Timing);
    }
    this.drawFinderPattern(3, 3);
    this.drawFinderPattern(this.size - 4, 3);
    this.drawFinderPattern(3, this.size - 4);
    const alignPatPos = this.getAlignmentPatternPositions();
    const numAlign = alignPatPos.length;
    for (let i2 = 0; i2 < numAlign; i2++) {
      for (let j2 = 0; j2 < numAlign; j2++) {
        if (!(i2 === 0 && j2 === 0 || i2 === 0 && j2 === numAlign - 1 || i2 === numAlign - 1 && j2 === 0))
          this.drawAlignmentPattern(alignPatPos[i2], alignPatPos[j2]);
      }
    }
    this.drawFormatBits(0);
    this.drawVersion();
  }
  // Draws two copies of the format bits (with its own error correction code)
  // based on the given mask and this object's error correction level field.
  drawFormatBits(mask) {
    const data = this.ecc[1] << 3 | mask;
    let rem = data;
    for (let i2 = 0; i2 < 10; i2++)
      rem = rem << 1 ^ (rem >>> 9) * 1335;
    const bits = (data << 10 | rem) ^ 21522;
    for (let i2 = 0; i2 <= 5; i2++)
      this.setFunctionModule(8, i2, getBit(bits, i2));
    this.setFunctionModule(8, 7, getBit(bits, 6));
    this.setFunctionModule(8, 8, getBit(bits, 7));
    this.setFunctionModule(7, 8, getBit(bits, 8));
    for (let i2 = 9; i2 < 15; i2++)
      this.setFunctionModule(14 - i2, 8, getBit(bits, i2));
    for (let i2 = 0; i2 < 8; i2++)
      this.setFunctionModule(this.size - 1 - i2, 8, getBit(bits, i2));
    for (let i2 = 8; i2 < 15; i2++)
      this.setFunctionModule(8, this.size - 15 + i2, getBit(bits, i2));
    this.setFunctionModule(8, this.size - 8, true);
  }
  // Draws two copies of the version bits (with its own error correction code),
  // based on this object's version field, iff 7 <= version <= 40.
  drawVersion() {
    if (this.version < 7)
      return;
    let rem = this.version;
    for (let i2 = 0; i2 < 12; i2++)
      rem = rem << 1 ^ (rem >>> 11) * 7973;
    const bits = this.version << 12 | rem;
    for (let i2 = 0; i2 < 18; i2++) {
      const color = getBit(bits, i2);
      const a2 = this.size - 11 + i2 % 3;
      const b2 = Math.floor(i2 / 3);
      this.setFunctionModule(a2, b2, color);
      this.setFunctionModule(b2, a2, color);
    }
  }
  // Draws a 9*9 finder pattern including the border separator,
  // with the center module at (x, y). Modules can be out of bounds.
  drawFinderPattern(x2, y2) {
    for (let dy = -4; dy <= 4; dy++) {
      for (let dx = -4; dx <= 4; dx++) {
        const dist = Math.max(Math.abs(dx), Math.abs(dy));
        const xx = x2 + dx;
        const yy = y2 + dy;
        if (xx >= 0 && xx < this.size && yy >= 0 && yy < this.size)
          this.setFunctionModule(xx, yy, dist !== 2 && dist !== 4, QrCodeDataType.Position);
      }
    }
  }
  // Draws a 5*5 alignment pattern, with the center module
  // at (x, y). All modules must be in bounds.
  drawAlignmentPattern(x2, y2) {
    for (let dy = -2; dy <= 2; dy++) {
      for (let dx = -2; dx <= 2; dx++) {
        this.setFunctionModule(
          x2 + dx,
          y2 + dy,
          Math.max(Math.abs(dx), Math.abs(dy)) !== 1,
          QrCodeDataType.Alignment
        );
      }
    }
  }
  // Sets the color of a module and marks it as a function module.
  // Only used by the constructor. Coordinates must be in bounds.
  setFunctionModule(x2, y2, isDark, type = QrCodeDataType.Function) {
    this.modules[y2][x2] = isDark;
    this.types[y2][x2] = type;
  }
  /* -- Private helper methods for constructor: Codewords and masking -- */
  // Returns a new byte string representing the given data with the appropriate error correction
  // codewords appended to it, based on this object's version and error correction level.
  addEccAndInterleave(data) {
    const ver = this.version;
    const ecl = this.ecc;
    if (data.length !== getNumDataCodewords(ver, ecl))
      throw new RangeError("Invalid argument");
    const numBlocks = NUM_ERROR_CORRECTION_BLOCKS[ecl[0]][ver];
    const blockEccLen = ECC_CODEWORDS_PER_BLOCK[ecl[0]][ver];
    const rawCodewords = Math.floor(getNumRawDataModules(ver) / 8);
    const numShortBlocks = numBlocks - rawCodewords % numBlocks;
    const shortBlockLen = Math.floor(rawCodewords / numBlocks);
    const blocks = [];
    const rsDiv = reedSolomonComputeDivisor(blockEccLen);
    for (let i2 = 0, k2 = 0; i2 < numBlocks; i2++) {
      const dat = data.slice(k2, k2 + shortBlockLen - blockEccLen + (i2 < numShortBlocks ? 0 : 1));
      k2 += dat.length;
      const ecc = reedSolomonComputeRemainder(dat, rsDiv);
      if (i2 < numShortBlocks)
        dat.push(0);
      blocks.push(dat.concat(ecc));
    }
    const result2 = [];
    for (let i2 = 0; i2 < blocks[0].length; i2++) {
      blocks.forEach((block, j2) => {
        if (i2 !== shortBlockLen - blockEccLen || j2 >= numShortBlocks)
          result2.push(block[i2]);
      });
    }
    return result2;
  }
  // Draws the given sequence of 8-bit codewords (data and error correction) onto the entire
  // data area of this QR Code. Function modules need to be marked off before this is called.
  drawCodewords(data) {
    if (data.length !== Math.floor(getNumRawDataModules(this.version) / 8))
      throw new RangeError("Invalid argument");
    let i2 = 0;
    for (let right = this.size - 1; right >= 1; right -= 2) {
      if (right === 6)
        right = 5;
      for (let vert = 0; vert < this.size; vert++) {
        for (let j2 = 0; j2 < 2; j2++) {
          const x2 = right - j2;
          const upward = (right + 1 & 2) === 0;
          const y2 = upward ? this.size - 1 - vert : vert;
          if (!this.types[y2][x2] && i2 < data.length * 8) {
            this.modules[y2][x2] = getBit(data[i2 >>> 3], 7 - (i2 & 7));
            i2++;
          }
        }
      }
    }
  }
  // XORs the codeword modules in this QR Code with the given mask pattern.
  // The function modules must be marked and the codeword bits must be drawn
  // before masking. Due to the arithmetic of XOR, calling applyMask() with
  // the same mask value a second time will undo the mask. A final well-formed
  // QR Code needs exactly one (not zero, two, etc.) mask applied.
  applyMask(mask) {
    if (mask < 0 || mask > 7)
      throw new RangeError("Mask value out of range");
    for (let y2 = 0; y2 < this.size; y2++) {
      for (let x2 = 0; x2 < this.size; x2++) {
        let invert;
        switch (mask) {
          case 0:
            invert = (x2 + y2) % 2 === 0;
            break;
          case 1:
            invert = y2 % 2 === 0;
            break;
          case 2:
            invert = x2 % 3 === 0;
            break;
          case 3:
            invert = (x2 + y2) % 3 === 0;
            break;
          case 4:
            invert = (Math.floor(x2 / 3) + Math.floor(y2 / 2)) % 2 === 0;
            break;
          case 5:
            invert = x2 * y2 % 2 + x2 * y2 % 3 === 0;
            break;
          case 6:
            invert = (x2 * y2 % 2 + x2 * y2 % 3) % 2 === 0;
            break;
          case 7:
            invert = ((x2 + y2) % 2 + x2 * y2 % 3) % 2 === 0;
            break;
          default:
            throw new Error("Unreachable");
        }
        if (!this.types[y2][x2] && invert)
          this.modules[y2][x2] = !this.modules[y2][x2];
      }
    }
  }
  // Calculates and returns the penalty score based on state of this QR Code's current modules.
  // This is used by the automatic mask choice algorithm to find the mask pattern that yields the lowest score.
  getPenaltyScore() {
    let result2 = 0;
    for (let y2 = 0; y2 < this.size; y2++) {
      let runColor = false;
      let runX = 0;
      const runHistory = [0, 0, 0, 0, 0, 0, 0];
      for (let x2 = 0; x2 < this.size; x2++) {
        if (this.modules[y2][x2] === runColor) {
          runX++;
          if (runX === 5)
            result2 += PENALTY_N1;
          else if (runX > 5)
            result2++;
        } else {
          this.finderPenaltyAddHistory(runX, runHistory);
          if (!runColor)
            result2 += this.finderPenaltyCountPatterns(runHistory) * PENALTY_N3;
          runColor = this.modules[y2][x2];
          runX = 1;
        }
      }
      result2 += this.finderPenaltyTerminateAndCount(runColor, runX, runHistory) * PENALTY_N3;
    }
    for (let x2 = 0; x2 < this.size; x2++) {
      let runColor = false;
      let runY = 0;
      const runHistory = [0, 0, 0, 0, 0, 0, 0];
      for (let y2 = 0; y2 < this.size; y2++) {
        if (this.modules[y2][x2] === runColor) {
          runY++;
          if (runY === 5)
            result2 += PENALTY_N1;
          else if (runY > 5)
            result2++;
        } else {
          this.finderPenaltyAddHistory(runY, runHistory);
          if (!runColor)
            result2 += this.finderPenaltyCountPatterns(runHistory) * PENALTY_N3;
          runColor = this.modules[y2][x2];
          runY = 1;
        }
      }
      result2 += this.finderPenaltyTerminateAndCount(runColor, runY, runHistory) * PENALTY_N3;
    }
    for (let y2 = 0; y2 < this.size - 1; y2++) {
      for (let x2 = 0; x2 < this.size - 1; x2++) {
        const color = this.modules[y2][x2];
        if (color === this.modules[y2][x2 + 1] && color === this.modules[y2 + 1][x2] && color === this.modules[y2 + 1][x2 + 1]) {
          result2 += PENALTY_N2;
        }
      }
    }
    let dark = 0;
    for (const row2 of this.modules)
      dark = row2.reduce((sum, color) => sum + (color ? 1 : 0), dark);
    const total2 = this.size * this.size;
    const k2 = Math.ceil(Math.abs(dark * 20 - total2 * 10) / total2) - 1;
    result2 += k2 * PENALTY_N4;
    return result2;
  }
  /* -- Private helper functions -- */
  // Returns an ascending list of positions of alignment patterns for this version number.
  // Each position is in the range [0,177), and are used on both the x and y axes.
  // This could be implemented as lookup table of 40 variable-length lists of integers.
  getAlignmentPatternPositions() {
    if (this.version === 1) {
      return [];
    } else {
      const numAlign = Math.floor(this.version / 7) + 2;
      const step2 = this.version === 32 ? 26 : Math.ceil((this.version * 4 + 4) / (numAlign * 2 - 2)) * 2;
      const result2 = [6];
      for (let pos = this.size - 7; result2.length < numAlign; pos -= step2)
        result2.splice(1, 0, pos);
      return result2;
    }
  }
  // Can only be called immediately after a light run is added, and
  // returns either 0, 1, or 2. A helper function for getPenaltyScore().
  finderPenaltyCountPatterns(runHistory) {
    const n2 = runHistory[1];
    const core = n2 > 0 && runHistory[2] === n2 && runHistory[3] === n2 * 3 && runHistory[4] === n2 && runHistory[5] === n2;
    return (core && runHistory[0] >= n2 * 4 && runHistory[6] >= n2 ? 1 : 0) + (core && runHistory[6] >= n2 * 4 && runHistory[0] >= n2 ? 1 : 0);
  }
  // Must be called at the end of a line (row or column) of modules. A helper function for getPenaltyScore().
  finderPenaltyTerminateAndCount(currentRunColor, currentRunLength, runHistory) {
    if (currentRunColor) {
      this.finderPenaltyAddHistory(currentRunLength, runHistory);
      currentRunLength = 0;
    }
    currentRunLength += this.size;
    this.finderPenaltyAddHistory(currentRunLength, runHistory);
    return this.finderPenaltyCountPatterns(runHistory);
  }
  // Pushes the given value to the front and drops the last value. A helper function for getPenaltyScore().
  finderPenaltyAddHistory(currentRunLength, runHistory) {
    if (runHistory[0] === 0)
      currentRunLength += this.size;
    runHistory.pop();
    runHistory.unshift(currentRunLength);
  }
}
function appendBits(val, len, bb) {
  if (len < 0 || len > 31 || val >>> len !== 0)
    throw new RangeError("Value out of range");
  for (let i2 = len - 1; i2 >= 0; i2--)
    bb.push(val >>> i2 & 1);
}
function getBit(x2, i2) {
  return (x2 >>> i2 & 1) !== 0;
}
class QrSegment {
  // Creates a new QR Code segment with the given attributes and data.
  // The character count (numChars) must agree with the mode and the bit buffer length,
  // but the constraint isn't checked. The given bit buffer is cloned and stored.
  constructor(mode, numChars, bitData) {
    this.mode = mode;
    this.numChars = numChars;
    this.bitData = bitData;
    if (numChars < 0)
      throw new RangeError("Invalid argument");
    this.bitData = bitData.slice();
  }
  /* -- Methods -- */
  // Returns a new copy of the data bits of this segment.
  getData() {
    return this.bitData.slice();
  }
}
const MODE_NUMERIC = [1, 10, 12, 14];
const MODE_ALPHANUMERIC = [2, 9, 11, 13];
const MODE_BYTE = [4, 8, 16, 16];
function numCharCountBits(mode, ver) {
  return mode[Math.floor((ver + 7) / 17) + 1];
}
function makeBytes(data) {
  const bb = [];
  for (const b2 of data)
    appendBits(b2, 8, bb);
  return new QrSegment(MODE_BYTE, data.length, bb);
}
function makeNumeric(digits) {
  if (!isNumeric(digits))
    throw new RangeError("String contains non-numeric characters");
  const bb = [];
  for (let i2 = 0; i2 < digits.length; ) {
    const n2 = Math.min(digits.length - i2, 3);
    appendBits(Number.parseInt(digits.substring(i2, i2 + n2), 10), n2 * 3 + 1, bb);
    i2 += n2;
  }
  return new QrSegment(MODE_NUMERIC, digits.length, bb);
}
function makeAlphanumeric(text) {
  if (!isAlphanumeric(text))
    throw new RangeError("String contains unencodable characters in alphanumeric mode");
  const bb = [];
  let i2;
  for (i2 = 0; i2 + 2 <= text.length; i2 += 2) {
    let temp = ALPHANUMERIC_CHARSET.indexOf(text.charAt(i2)) * 45;
    temp += ALPHANUMERIC_CHARSET.indexOf(text.charAt(i2 + 1));
    appendBits(temp, 11, bb);
  }
  if (i2 < text.length)
    appendBits(ALPHANUMERIC_CHARSET.indexOf(text.charAt(i2)), 6, bb);
  return new QrSegment(MODE_ALPHANUMERIC, text.length, bb);
}
function makeSegments(text) {
  if (text === "")
    return [];
  else if (isNumeric(text))
    return [makeNumeric(text)];
  else if (isAlphanumeric(text))
    return [makeAlphanumeric(text)];
  else
    return [makeBytes(toUtf8ByteArray(text))];
}
function isNumeric(text) {
  return NUMERIC_REGEX.test(text);
}
function isAlphanumeric(text) {
  return ALPHANUMERIC_REGEX.test(text);
}
function getTotalBits(segs, version) {
  let result2 = 0;
  for (const seg of segs) {
    const ccbits = numCharCountBits(seg.mode, version);
    if (seg.numChars >= 1 << ccbits)
      return Number.POSITIVE_INFINITY;
    result2 += 4 + ccbits + seg.bitData.length;
  }
  return result2;
}
function toUtf8ByteArray(str) {
  str = encodeURI(str);
  const result2 = [];
  for (let i2 = 0; i2 < str.length; i2++) {
    if (str.charAt(i2) !== "%") {
      result2.push(str.charCodeAt(i2));
    } else {
      result2.push(Number.parseInt(str.substring(i2 + 1, i2 + 3), 16));
      i2 += 2;
    }
  }
  return result2;
}
function getNumRawDataModules(ver) {
  if (ver < MIN_VERSION || ver > MAX_VERSION)
    throw new RangeError("Version number out of range");
  let result2 = (16 * ver + 128) * ver + 64;
  if (ver >= 2) {
    const numAlign = Math.floor(ver / 7) + 2;
    result2 -= (25 * numAlign - 10) * numAlign - 55;
    if (ver >= 7)
      result2 -= 36;
  }
  return result2;
}
function getNumDataCodewords(ver, ecl) {
  return Math.floor(getNumRawDataModules(ver) / 8) - ECC_CODEWORDS_PER_BLOCK[ecl[0]][ver] * NUM_ERROR_CORRECTION_BLOCKS[ecl[0]][ver];
}
function reedSolomonComputeDivisor(degree) {
  if (degree < 1 || degree > 255)
    throw new RangeError("Degree out of range");
  const result2 = [];
  for (let i2 = 0; i2 < degree - 1; i2++)
    result2.push(0);
  result2.push(1);
  let root = 1;
  for (let i2 = 0; i2 < degree; i2++) {
    for (let j2 = 0; j2 < result2.length; j2++) {
      result2[j2] = reedSolomonMultiply(result2[j2], root);
      if (j2 + 1 < result2.length)
        result2[j2] ^= result2[j2 + 1];
    }
    root = reedSolomonMultiply(root, 2);
  }
  return result2;
}
function reedSolomonComputeRemainder(data, divisor) {
  const result2 = divisor.map((_2) => 0);
  for (const b2 of data) {
    const factor = b2 ^ result2.shift();
    result2.push(0);
    divisor.forEach((coef, i2) => result2[i2] ^= reedSolomonMultiply(coef, factor));
  }
  return result2;
}
function reedSolomonMultiply(x2, y2) {
  if (x2 >>> 8 !== 0 || y2 >>> 8 !== 0)
    throw new RangeError("Byte out of range");
  let z2 = 0;
  for (let i2 = 7; i2 >= 0; i2--) {
    z2 = z2 << 1 ^ (z2 >>> 7) * 285;
    z2 ^= (y2 >>> i2 & 1) * x2;
  }
  return z2;
}
function encodeSegments(segs, ecl, minVersion = 1, maxVersion = 40, mask = -1, boostEcl = true) {
  if (!(MIN_VERSION <= minVersion && minVersion <= maxVersion && maxVersion <= MAX_VERSION) || mask < -1 || mask > 7) {
    throw new RangeError("Invalid value");
  }
  let version;
  let dataUsedBits;
  for (version = minVersion; ; version++) {
    const dataCapacityBits2 = getNumDataCodewords(version, ecl) * 8;
    const usedBits = getTotalBits(segs, version);
    if (usedBits <= dataCapacityBits2) {
      dataUsedBits = usedBits;
      break;
    }
    if (version >= maxVersion)
      throw new RangeError("Data too long");
  }
  for (const newEcl of [MEDIUM, QUARTILE, HIGH]) {
    if (boostEcl && dataUsedBits <= getNumDataCodewords(version, newEcl) * 8)
      ecl = newEcl;
  }
  const bb = [];
  for (const seg of segs) {
    appendBits(seg.mode[0], 4, bb);
    appendBits(seg.numChars, numCharCountBits(seg.mode, version), bb);
    for (const b2 of seg.getData())
      bb.push(b2);
  }
  const dataCapacityBits = getNumDataCodewords(version, ecl) * 8;
  appendBits(0, Math.min(4, dataCapacityBits - bb.length), bb);
  appendBits(0, (8 - bb.length % 8) % 8, bb);
  for (let padByte = 236; bb.length < dataCapacityBits; padByte ^= 236 ^ 17)
    appendBits(padByte, 8, bb);
  const dataCodewords = Array.from({ length: Math.ceil(bb.length / 8) }, () => 0);
  bb.forEach((b2, i2) => dataCodewords[i2 >>> 3] |= b2 << 7 - (i2 & 7));
  return new QrCode(version, ecl, dataCodewords, mask);
}
function encode(data, options) {
  const {
    ecc = "L",
    boostEcc = false,
    minVersion = 1,
    maxVersion = 40,
    maskPattern = -1,
    border = 1
  } = options || {};
  const segment = typeof data === "string" ? makeSegments(data) : Array.isArray(data) ? [makeBytes(data)] : void 0;
  if (!segment)
    throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof data}`);
  const qr = encodeSegments(
    segment,
    EccMap[ecc],
    minVersion,
    maxVersion,
    maskPattern,
    boostEcc
  );
  const result2 = addBorder({
    version: qr.version,
    maskPattern: qr.mask,
    size: qr.size,
    data: qr.modules,
    types: qr.types
  }, border);
  if (options?.invert)
    result2.data = result2.data.map((row2) => row2.map((mod) => !mod));
  options?.onEncoded?.(result2);
  return result2;
}
function addBorder(input, border = 1) {
  if (!border)
    return input;
  const { size } = input;
  const newSize = size + border * 2;
  input.size = newSize;
  input.data.forEach((row2) => {
    for (let i2 = 0; i2 < border; i2++) {
      row2.unshift(false);
      row2.push(false);
    }
  });
  for (let i2 = 0; i2 < border; i2++) {
    input.data.unshift(Array.from({ length: newSize }, (_2) => false));
    input.data.push(Array.from({ length: newSize }, (_2) => false));
  }
  const b2 = QrCodeDataType.Border;
  input.types.forEach((row2) => {
    for (let i2 = 0; i2 < border; i2++) {
      row2.unshift(b2);
      row2.push(b2);
    }
  });
  for (let i2 = 0; i2 < border; i2++) {
    input.types.unshift(Array.from({ length: newSize }, (_2) => b2));
    input.types.push(Array.from({ length: newSize }, (_2) => b2));
  }
  return input;
}
function escapeAttr(value) {
  return value.replace(/&/g, "&amp;").replace(/"/g, "&quot;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
}
function renderSVG(data, options = {}) {
  const result2 = encode(data, options);
  const {
    pixelSize = 10,
    whiteColor = "white",
    blackColor = "black"
  } = options;
  const height = result2.size * pixelSize;
  const width = result2.size * pixelSize;
  let svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">`;
  const paths = [];
  for (let row2 = 0; row2 < result2.size; row2++) {
    for (let col = 0; col < result2.size; col++) {
      const x2 = col * pixelSize;
      const y2 = row2 * pixelSize;
      if (result2.data[row2][col])
        paths.push(`M${x2},${y2}h${pixelSize}v${pixelSize}h-${pixelSize}z`);
    }
  }
  svg += `<rect fill="${escapeAttr(whiteColor)}" width="${width}" height="${height}"/>`;
  svg += `<path fill="${escapeAttr(blackColor)}" d="${paths.join("")}"/>`;
  svg += "</svg>";
  return svg;
}
function qrCode(text) {
  const picture2 = renderSVG(text, { ecc: "L", boostEcc: true, border: 4, pixelSize: 1 });
  const crisp = picture2.replace("<svg ", '<svg shape-rendering="crispEdges" ');
  return `data:image/svg+xml,${encodeURIComponent(crisp)}`;
}
const passOn = "PassOn_passOn";
const css$I = {
  passOn
};
function PassOn({ path }) {
  const { value: site, error } = useApi("/site");
  if (!site) return /* @__PURE__ */ a$2(ErrorMessage, { error });
  const url = site.url + path;
  return /* @__PURE__ */ a$2("div", { class: classes(layout.stack, css$I.passOn), children: [
    /* @__PURE__ */ a$2("img", { src: qrCode(url), alt: t("app.pass_on.qr") }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t(site.reachable ? "app.pass_on.about" : "app.pass_on.local") }),
    /* @__PURE__ */ a$2(CopyLink, { label: t("app.pass_on.link"), url }),
    canShare && /* @__PURE__ */ a$2(Button, { onClick: () => shareLink(url), text: t("app.pass_on.share") })
  ] });
}
const lines = "Help_lines";
const dice$1 = "Help_dice";
const css$H = {
  lines,
  dice: dice$1
};
const EXAMPLE = [
  [5, 1, 3, 3, 6, 2, 4, 2, 6, 4],
  [5, 5, 2, 4, 6, 3, 3, 6, 2, 4]
];
function Example({ rules }) {
  const look2 = lookOf(rules);
  const wild2 = rules.settings.wilds !== "never";
  const cups2 = EXAMPLE.map((cup2) => cup2.slice(0, Number(rules.settings.dice)));
  const counts2 = (die2) => die2 === 5 || wild2 && die2 === 1;
  const total2 = cups2.flat().filter(counts2).length;
  const wilds = cups2.flat().filter((die2) => wild2 && die2 === 1).length;
  const fives = t("dice.5", { count: total2 - wilds });
  const sum = wilds ? t("reveal.sum", { terms: t("reveal.plus_wilds", { terms: fives, count: wilds }), total: total2 }) : t("reveal.only", { dice: fives });
  const bid2 = (count2) => callInWords(`${count2}x5`, look2);
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("h3", { children: t("page.example") }),
    /* @__PURE__ */ a$2("p", { children: t("page.example.bid", { bid: bid2(total2) }) }),
    cups2.map((cup2, i2) => /* @__PURE__ */ a$2(Dice, { class: css$H.dice, dice: cup2, look: look2, counts: cup2.map(counts2), face: 5 }, i2)),
    /* @__PURE__ */ a$2("p", { children: t("page.example.result", { sum, higher: bid2(total2 + 1) }) })
  ] });
}
function HowToPlay({ rules }) {
  const { value: answer2, error } = useApi("/rules", gameOf(rules));
  const lines2 = (own2) => /* @__PURE__ */ a$2("ul", { class: css$H.lines, children: answer2?.lines.filter((line2) => !!line2.setting === own2).map((line2) => /* @__PURE__ */ a$2("li", { children: [
    line2.changed && /* @__PURE__ */ a$2("em", { class: typography.tag, children: t("page.house_rule") }),
    say(line2.text)
  ] }, line2.text.code)) });
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    lines2(false),
    /* @__PURE__ */ a$2(Example, { rules }),
    /* @__PURE__ */ a$2("h3", { children: t(`preset.${rules.name}`) }),
    lines2(true)
  ] });
}
function Help({ rules, aloud: aloud2 }) {
  return /* @__PURE__ */ a$2($, { children: [
    aloud2 && /* @__PURE__ */ a$2("section", { class: layout.card, children: [
      /* @__PURE__ */ a$2("h3", { children: t("aloud.help") }),
      /* @__PURE__ */ a$2("ol", { class: css$H.lines, children: ["bid", "enter", "confirm", "fix"].map((part) => /* @__PURE__ */ a$2("li", { children: t(`aloud.help.${part}`) }, part)) })
    ] }),
    /* @__PURE__ */ a$2(HowToPlay, { rules }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t("page.seals.about") }),
    /* @__PURE__ */ a$2("p", { class: classes(typography.note, typography.keys), children: t("page.keys") }),
    /* @__PURE__ */ a$2(LinkButton, { href: "/lesson", icon: "book", text: t("page.lesson") })
  ] });
}
function HouseRules({ rules, also }) {
  const { value: answer2 } = useApi("/rules", gameOf(rules));
  const changed2 = answer2?.lines.filter((line2) => line2.changed).map((line2) => say(line2.text)) ?? [];
  return /* @__PURE__ */ a$2("ul", { class: css$H.lines, children: [...changed2, ...also].map((words) => /* @__PURE__ */ a$2("li", { children: words }, words)) });
}
const GAMES = {
  dahua: { dice: 5, look: "chinese", wilds: true },
  raven: { dice: 6, look: "raven", wilds: true },
  dudo: { dice: 5, look: "plain", wilds: true },
  classic: { dice: 5, look: "plain", wilds: false }
};
const MOST_DICE = 10;
const EVENING_ENDS_AFTER = 8 * 36e5;
const cup$2 = preference("cup", { format: 1, game: "dahua", size: 5 });
function throwDie() {
  const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
  return byte < 252 ? byte % 6 + 1 : throwDie();
}
function rolled(state2, now2) {
  const last = state2.roll && now2 - state2.roll.at < EVENING_ENDS_AFTER ? state2.roll : void 0;
  const dice2 = Array.from({ length: state2.size }, throwDie).sort();
  const number = (last?.number ?? 0) + 1;
  return { ...state2, roll: { dice: dice2, number, at: now2, before: last?.at, open: false } };
}
const countOf = (dice2, face2, wild2) => dice2.filter((die2) => die2 === face2 || wild2 && die2 === 1).length;
const slider = "Slider_slider";
const knob = "Slider_knob";
const way = "Slider_way";
const failed = "Slider_failed";
const css$G = {
  slider,
  knob,
  way,
  failed
};
const START_WITHIN = 0.4;
const TRAVEL = 0.5;
const HINT_FOR = 3e3;
function Slider({ label: label2, icon: icon2, onSlide, ...props }) {
  const finger = _$2(void 0);
  const [moved, setMoved] = s$1(0);
  const [failed2, setFailed] = useLapsing(HINT_FOR);
  const across = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return (clientX - left) / width;
  };
  const travel = (event) => {
    const from = finger.current?.from;
    return from === void 0 ? 0 : Math.min(Math.max(across(event) - from, 0) / TRAVEL, 1);
  };
  return /* @__PURE__ */ a$2(
    "button",
    {
      type: "button",
      class: classes(css$G.slider, failed2 && css$G.failed, props.class),
      "aria-label": label2,
      style: { "--moved": moved },
      onPointerDown: (event) => {
        const touch = event.pointerType === "touch" && event.width > 0;
        const from = across(event) < START_WITHIN ? across(event) : void 0;
        finger.current = touch ? { from } : void 0;
      },
      onPointerMove: (event) => setMoved(travel(event)),
      onPointerUp: (event) => {
        setMoved(0);
        if (travel(event) === 1) onSlide();
        else if (finger.current) setFailed(true);
      },
      onPointerCancel: () => setMoved(0),
      onClick: ({ detail }) => detail && finger.current ? void 0 : onSlide(),
      children: [
        /* @__PURE__ */ a$2("span", { class: css$G.knob, children: /* @__PURE__ */ a$2(Icon, { name: icon2 }) }),
        failed2 ? t("app.cup.slide_further") : label2,
        /* @__PURE__ */ a$2(Icon, { name: "next", class: css$G.way })
      ]
    }
  );
}
const JOLT = 15;
const SWINGS = 4;
const WITHIN = 1e3;
const PAUSE = 500;
function shakeDetector() {
  let swings = [];
  let [lastJolt, counted] = [0, false];
  return ({ x: x2, y: y2, z: z2 }, time) => {
    const along = [x2 ?? 0, y2 ?? 0, z2 ?? 0];
    if (Math.hypot(...along) < JOLT) return false;
    if (time - lastJolt > PAUSE) [swings, counted] = [[], false];
    lastJolt = time;
    swings = swings.filter((swing2) => time - swing2.time < WITHIN);
    const last = swings[0]?.along;
    const reverses = !last || last.reduce((sum, part, i2) => sum + part * (along[i2] ?? 0), 0) < 0;
    if (reverses) swings.unshift({ along, time });
    if (counted) return false;
    counted = swings.length >= SWINGS;
    return counted;
  };
}
function onShake(shaken) {
  const completes = shakeDetector();
  const feel = ({ acceleration, accelerationIncludingGravity, timeStamp }) => {
    const push = acceleration?.x == null ? accelerationIncludingGravity : acceleration;
    if (push && completes(push, timeStamp)) shaken();
  };
  addEventListener("devicemotion", feel);
  return () => removeEventListener("devicemotion", feel);
}
const sensor = window.DeviceMotionEvent;
const canShake = !!sensor && matchMedia("(pointer: coarse)").matches;
function askForMotion() {
  sensor?.requestPermission?.().catch(() => {
  });
}
const person$1 = "Tally_person";
const name = "Tally_name";
const marks = "Tally_marks";
const css$F = {
  person: person$1,
  name,
  marks
};
const saved$1 = () => readLocal("tally", { format: 1, lines: [] }).lines;
const tally = y(saved$1());
addEventListener("storage", () => tally.value = saved$1());
function change$2(how) {
  const done2 = trySaving("tally", { format: 1, lines: how(saved$1()) });
  if (!done2) toast(t("app.tally.unsaved"), true);
  tally.value = saved$1();
  return done2;
}
const changeEach = (how) => change$2((lines2) => lines2.map(how));
function Person({ name: name2, marks: marks2 }) {
  const add = (more) => changeEach((line2) => line2.name === name2 ? { ...line2, marks: line2.marks + more } : line2);
  const remove = () => change$2((lines2) => lines2.filter((line2) => line2.name !== name2));
  return /* @__PURE__ */ a$2("li", { class: classes(layout.row, css$F.person), children: [
    /* @__PURE__ */ a$2("span", { class: classes(typography.wording, css$F.name), children: name2 }),
    /* @__PURE__ */ a$2("output", { children: marks2 }),
    /* @__PURE__ */ a$2("span", { class: css$F.marks, children: [
      /* @__PURE__ */ a$2(
        SteadyButton,
        {
          kind: "raised",
          meaning: !marks2,
          icon: marks2 ? "minus" : "close",
          label: t(marks2 ? "app.tally.less" : "app.tally.remove", { name: name2 }),
          onClick: () => marks2 ? add(-1) : remove()
        }
      ),
      /* @__PURE__ */ a$2(
        IconButton,
        {
          kind: "raised",
          icon: "plus",
          label: t("app.tally.more", { name: name2 }),
          onClick: () => add(1)
        }
      ),
      [2, 3].map((count2) => /* @__PURE__ */ a$2(
        Button,
        {
          kind: "raised",
          label: t("app.tally.add_many", { name: name2, count: count2 }),
          onClick: () => add(count2),
          text: `+${count2}`
        },
        count2
      ))
    ] })
  ] });
}
function NewPerson() {
  const [typed, setTyped] = s$1("");
  const [taken, setTaken] = s$1();
  const enter = () => {
    const name2 = typed.trim().replace(/\s+/g, " ");
    const same2 = tally.value.find((line2) => line2.name.toLowerCase() === name2.toLowerCase());
    setTaken(same2?.name);
    if (name2 && !same2 && change$2((lines2) => [...lines2, { name: name2, marks: 0 }])) setTyped("");
  };
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Form, { inline: true, onSubmit: enter, children: [
      /* @__PURE__ */ a$2(
        "input",
        {
          "aria-label": t("app.tally.name"),
          placeholder: t("app.tally.name"),
          maxLength: 40,
          enterkeyhint: "done",
          value: typed,
          onInput: (event) => setTyped(event.currentTarget.value)
        }
      ),
      /* @__PURE__ */ a$2(Button, { icon: "plus", submit: true, text: t("app.tally.add") })
    ] }),
    taken && /* @__PURE__ */ a$2(Warning, { children: t("app.tally.taken", { name: taken }) })
  ] });
}
function Tally() {
  const lines2 = tally.value;
  const marked = lines2.some(({ marks: marks2 }) => marks2);
  const clear = () => changeEach(({ name: name2, marks: marks2 }) => ({ name: name2, marks: 0, before: marks2 }));
  const restore = () => changeEach(({ name: name2, marks: marks2, before = 0 }) => ({ name: name2, marks: marks2 + before }));
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("ul", { class: layout.tight, children: lines2.map((line2) => /* @__PURE__ */ a$2(Person, { ...line2 }, line2.name)) }),
    /* @__PURE__ */ a$2(NewPerson, {}),
    marked && /* @__PURE__ */ a$2(ConfirmButton, { what: "clear_tally", about: marked, onConfirm: clear }),
    lines2.some(({ before }) => before) && /* @__PURE__ */ a$2(
      SteadyButton,
      {
        kind: "quiet",
        meaning: marked,
        onClick: restore,
        text: t("app.tally.restore")
      }
    )
  ] });
}
const page$1 = "CupPage_page";
const stamp = "CupPage_stamp";
const mat = "CupPage_mat";
const dice = "CupPage_dice";
const peeked = "CupPage_peeked";
const lock = "CupPage_lock";
const cup$1 = "CupPage_cup";
const cover = "CupPage_cover";
const counts$1 = "CupPage_counts";
const withWilds = "CupPage_withWilds";
const none = "CupPage_none";
const action = "CupPage_action";
const tools = "CupPage_tools";
const games = "CupPage_games";
const css$E = {
  page: page$1,
  stamp,
  mat,
  dice,
  peeked,
  lock,
  cup: cup$1,
  cover,
  counts: counts$1,
  withWilds,
  none,
  action,
  tools,
  games
};
const LOCKS_AFTER = 3e4;
const SHAKE_AGAIN_WITHIN = 5e3;
function ago(time) {
  const seconds = Math.max(Math.floor((Date.now() - time) / 1e3), 0);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours) return t("app.cup.hours", { hours });
  return t(minutes ? "app.cup.minutes" : "app.cup.seconds", { minutes, seconds: seconds % 60 });
}
function Stamp({ roll }) {
  useTicks(1e3);
  if (!roll) return /* @__PURE__ */ a$2("p", { class: classes(css$E.stamp, typography.note), children: t("app.cup.about") });
  return /* @__PURE__ */ a$2("p", { class: css$E.stamp, children: [
    /* @__PURE__ */ a$2("b", { role: "status", children: t("app.cup.number", { number: roll.number }) }),
    /* @__PURE__ */ a$2("span", { children: ago(roll.at) }),
    /* @__PURE__ */ a$2("small", { children: roll.before && t("app.cup.before", { ago: ago(roll.before) }) })
  ] });
}
function Covered({ roll, look: look2 }) {
  const [peeking, setPeeking] = s$1(false);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("div", { class: css$E.peeked, "aria-live": "polite", children: peeking && /* @__PURE__ */ a$2(Dice, { class: css$E.dice, dice: roll.dice, look: look2 }) }),
    /* @__PURE__ */ a$2(PeekButton, { class: css$E.cover, peeking, onPeek: setPeeking, children: [
      /* @__PURE__ */ a$2(Cup, { class: css$E.cup }),
      t("app.cup.peek")
    ] })
  ] });
}
function Counts$1({ dice: dice2, look: look2, wilds }) {
  const wild2 = look2 === "raven" ? "app.cup.ravens_wild" : "app.cup.ones_wild";
  return /* @__PURE__ */ a$2("table", { class: css$E.counts, children: [
    /* @__PURE__ */ a$2("thead", { children: /* @__PURE__ */ a$2("tr", { children: [
      /* @__PURE__ */ a$2("td", {}),
      /* @__PURE__ */ a$2(FaceHeadings, { look: look2 })
    ] }) }),
    /* @__PURE__ */ a$2("tbody", { children: (wilds ? [true, false] : [false]).map((withWilds2) => /* @__PURE__ */ a$2("tr", { class: classes(withWilds2 && css$E.withWilds), children: [
      /* @__PURE__ */ a$2("th", { scope: "row", children: t(withWilds2 ? wild2 : "app.cup.no_wilds") }),
      FACES.map((face2) => countOf(dice2, face2, withWilds2)).map((count2, i2) => /* @__PURE__ */ a$2("td", { class: classes(!count2 && css$E.none), children: count2 }, i2))
    ] }, withWilds2)) })
  ] });
}
function Choices() {
  const { game: game2, size } = cup$2.value;
  const names = Object.keys(GAMES);
  return /* @__PURE__ */ a$2("div", { class: layout.stack, children: [
    /* @__PURE__ */ a$2(
      Segments,
      {
        class: css$E.games,
        label: t("app.cup.game"),
        value: game2,
        choices: names.map((name2) => [name2, t(`preset.${name2}`)]),
        onChange: (game22) => cup$2.value = { ...cup$2.value, game: game22, size: GAMES[game22].dice }
      }
    ),
    /* @__PURE__ */ a$2(
      Stepper,
      {
        label: t("app.cup.size"),
        value: size,
        range: [1, MOST_DICE],
        onChange: (size2) => cup$2.value = { ...cup$2.value, size: size2 }
      }
    ),
    /* @__PURE__ */ a$2(SoundSwitch, {})
  ] });
}
function Rules() {
  const { value: presets2, error } = useApi("/presets");
  const rules = presets2?.find(({ name: name2 }) => name2 === cup$2.value.game);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("p", { children: t("app.cup.help") }),
    rules ? /* @__PURE__ */ a$2(HowToPlay, { rules }) : /* @__PURE__ */ a$2(ErrorMessage, { error })
  ] });
}
const SHEETS = {
  "app.cup.game": Choices,
  "app.tally": Tally,
  "app.pass_on": () => /* @__PURE__ */ a$2(PassOn, { path: "/cup" }),
  "page.help": Rules
};
function CupPage() {
  const { game: game2, size, roll } = cup$2.value;
  const { look: look2, wilds } = GAMES[game2];
  const [covered2, shown2] = [!!roll && !roll.open, !!roll?.open];
  const [sheet2, setSheet] = s$1();
  const [locked, setLocked] = s$1(false);
  const [shakenOnce, setShakenOnce] = useLapsing(SHAKE_AGAIN_WITHIN);
  const choice2 = t("app.cup.choice", { count: size });
  const across = (roll?.dice.length ?? 0) > 6 ? 4 : 3;
  const ready2 = !covered2 && !locked && !sheet2;
  const Contents = sheet2 && SHEETS[sheet2];
  const prompt2 = shakenOnce ? "shake_again" : canShake ? "roll_or_shake" : "roll";
  useWakeLock();
  const rollAgain = () => {
    if (cup$2.value.roll?.open === false) return;
    cup$2.value = rolled(cup$2.value, Date.now());
    setShakenOnce(false);
    play("roll");
    navigator.vibrate?.(80);
  };
  const tap = () => {
    askForMotion();
    rollAgain();
  };
  const open2 = () => {
    if (roll) cup$2.value = { ...cup$2.value, roll: { ...roll, open: true } };
    play("reveal");
  };
  const shaken = _$2(rollAgain);
  shaken.current = shown2 && !shakenOnce ? () => setShakenOnce(true) : rollAgain;
  d$1(() => ready2 ? onShake(() => shaken.current()) : void 0, [ready2]);
  d$1(() => {
    if (!shown2) return setLocked(false);
    const timer = locked ? void 0 : setTimeout(() => setLocked(true), LOCKS_AFTER);
    return () => clearTimeout(timer);
  }, [shown2, locked, size]);
  const help = /* @__PURE__ */ a$2(IconButton, { icon: "help", label: t("page.help"), onClick: () => setSheet("page.help") });
  return /* @__PURE__ */ a$2(Page, { title: t("app.cup"), class: css$E.page, tool: help, children: [
    /* @__PURE__ */ a$2(Stamp, { roll }),
    /* @__PURE__ */ a$2("section", { class: css$E.mat, style: { "--across": across }, "aria-label": t("app.cup.dice"), children: [
      locked && /* @__PURE__ */ a$2(
        Slider,
        {
          class: css$E.lock,
          icon: "lock",
          label: t("app.cup.unlock"),
          onSlide: () => setLocked(false)
        }
      ),
      !roll && /* @__PURE__ */ a$2(Cup, { class: css$E.cup }),
      roll && covered2 && /* @__PURE__ */ a$2(Covered, { roll, look: look2 }, roll.number),
      roll?.open && /* @__PURE__ */ a$2(Dice, { class: css$E.dice, dice: roll.dice, look: look2 })
    ] }),
    roll?.open && /* @__PURE__ */ a$2(Counts$1, { dice: roll.dice, look: look2, wilds }),
    /* @__PURE__ */ a$2("div", { class: css$E.action, children: covered2 ? /* @__PURE__ */ a$2(Slider, { icon: "eye", label: t("app.cup.open"), onSlide: open2 }) : /* @__PURE__ */ a$2(SteadyButton, { kind: "gold", takesFocus: true, disabled: locked, onClick: tap, children: t(`app.cup.${locked ? "locked" : prompt2}`) }) }),
    /* @__PURE__ */ a$2("div", { class: classes(layout.pair, css$E.tools), children: [
      /* @__PURE__ */ a$2(Button, { small: true, onClick: () => setSheet("app.cup.game"), text: choice2 }),
      /* @__PURE__ */ a$2(Button, { small: true, onClick: () => setSheet("app.tally"), text: t("app.tally") }),
      /* @__PURE__ */ a$2(Button, { small: true, onClick: () => setSheet("app.pass_on"), text: t("app.pass_on") })
    ] }),
    Contents && /* @__PURE__ */ a$2(Sheet, { title: t(sheet2), tall: sheet2 === "app.tally", onClose: () => setSheet(void 0), children: /* @__PURE__ */ a$2(Contents, {}) })
  ] });
}
const sharedTable = (code2) => readLocal(`shared.${code2}`, null);
const ownBroker = preference("broker", "");
const hasHosted = preference("hosted", false);
const busyTable = y("");
function dayOf(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
}
function startOfDay(daysAhead) {
  const now2 = /* @__PURE__ */ new Date();
  return new Date(now2.getFullYear(), now2.getMonth(), now2.getDate() + daysAhead).getTime();
}
const today = y(dayOf(Date.now()));
const look = () => today.value = dayOf(Date.now());
setInterval(look, 1e4);
for (const event of ["visibilitychange", "focus", "pageshow", "click"]) {
  addEventListener(event, look, true);
}
const done = preference("done", []);
const isDone = (...deed) => done.value.includes(deed.join(" "));
function addDone(deeds) {
  const all = [.../* @__PURE__ */ new Set([...done.peek(), ...deeds])];
  if (all.length === done.peek().length) return false;
  done.value = all;
  return true;
}
const markDone = (...deed) => addDone([deed.join(" ")]);
function dailyStreak() {
  const latest2 = isDone("daily", today.value) ? 0 : 1;
  let days = 0;
  while (isDone("daily", dayOf(startOfDay(-latest2 - days)))) days++;
  return days;
}
const chosenGame = preference("game", "");
function useMyGame() {
  const { value: found2, error } = useHistory((store) => latest$2(store, "at", 1));
  const game2 = [chosenGame.value, found2?.[0]?.rules].find((name2) => PRESETS.includes(name2 ?? ""));
  if (game2) return { game: game2, known: true };
  return found2 || error ? { game: "raven", known: false } : void 0;
}
const RUNGS = Object.entries({
  rookie: ["hazel", "clove", "juniper"],
  odds: ["fig", "anise", "lime", "dill"],
  expert: ["ginger", "kiwi", "indigo", "basil"],
  master: ["elder"]
}).flatMap(([bot, cast]) => cast.map((character) => ({ character, bot })));
const PENALTY_LIMIT = 10;
const ladderGame = (rules) => ({
  rules,
  settings: rules === "dahua" ? { penalty_limit: PENALTY_LIMIT } : {}
});
function climbed(rules) {
  const next2 = RUNGS.findIndex(({ character }) => !isDone("ladder", rules, character));
  return next2 < 0 ? RUNGS.length : next2;
}
const nextRung = (rules) => RUNGS[Math.min(climbed(rules), RUNGS.length - 1)];
function rungAt({ rules, seats: seats2, you }) {
  const rival = seats2.length === 2 && you ? seats2[1 - you.seat] : void 0;
  if (!rival || JSON.stringify(gameOf(rules)) !== JSON.stringify(ladderGame(rules.name))) return;
  return RUNGS.slice(0, climbed(rules.name) + 1).find(
    ({ character, bot }) => character === rival.character && bot === rival.bot
  );
}
function hasWon({ summary, you, seats: seats2, rules, round: round2 }) {
  const limit = Number(rules.settings.penalty_limit ?? 0);
  const playedOut = round2 > 0 && seats2.some(({ points: points2 }) => points2 >= limit) && !seats2.some(({ left }) => left);
  return playedOut && summary?.winners.length === 1 && summary.winners[0] === you?.seat;
}
function climbOnWin(view) {
  const rung = hasWon(view) && rungAt(view);
  if (rung) markDone("ladder", view.rules.name, rung.character);
}
const nameKey = (name2) => name2.normalize("NFKC").toLowerCase();
const people = ({ players: players2 }) => players2.filter(({ bot, played }) => !bot && played !== 0);
const named = (game2, name2) => people(game2).find((player) => nameKey(player.name) === nameKey(name2));
const countsWithFriends = (game2) => people(game2).length > 1 && (game2.finished || game2.rules === "dahua") && game2.rounds > 0;
function ownerIn(all) {
  const games2 = all.filter(countsWithFriends);
  const times = new Map(games2.flatMap(people).map(({ name: name2 }) => [nameKey(name2), 0]));
  for (const me of all.map(({ me: me2 }) => nameKey(me2))) {
    if (times.has(me)) times.set(me, (times.get(me) ?? 0) + 1);
  }
  const [owner2 = ""] = [...times].sort(([, a2], [, b2]) => b2 - a2)[0] ?? [];
  const met = games2.filter((game2) => named(game2, owner2)).flatMap(people);
  const friends = new Set(met.map(({ name: name2 }) => nameKey(name2)));
  return (game2) => named(game2, owner2) ?? (friends.has(nameKey(game2.me)) ? void 0 : named(game2, game2.me));
}
function rivalries(all) {
  const owner2 = ownerIn(all);
  const scores2 = /* @__PURE__ */ new Map();
  for (const game2 of all.filter(countsWithFriends)) {
    const own2 = owner2(game2);
    if (!own2) continue;
    for (const { name: name2, rank: rank2 } of people(game2).filter((player) => player !== own2)) {
      const score2 = { won: 0, lost: 0, tied: 0, ...scores2.get(nameKey(name2)), name: name2 };
      score2[own2.rank < rank2 ? "won" : own2.rank > rank2 ? "lost" : "tied"]++;
      scores2.set(nameKey(name2), score2);
    }
  }
  const played = ({ won, lost: lost2, tied }) => won + lost2 + tied;
  return [...scores2.values()].sort((a2, b2) => played(b2) - played(a2));
}
const useRivalries = () => useHistory(async (store) => rivalries(await store.getAllFromIndex("games", "at")));
const BOTS = ["rookie", "odds", "expert", "master"];
const botChoices = () => BOTS.map((bot) => [bot, t(`page.bot.${bot}`)]);
const LADDER = "ladder";
const opponent$1 = preference("opponent", LADDER);
const soloSeats = preference("seats", 4);
const seatsFor = (rules) => rules === "raven" ? 2 : soloSeats.value;
const seatsInWords = (count2) => t(`app.seats.${count2 === 2 ? "two" : "more"}`, { count: count2 });
const rungInWords = ({ character, bot }) => t("ladder.play", { name: t(`character.${character}`), level: t(`page.bot.${bot}`) });
let latest;
async function openTable$1(transport, name2, game2, commands, share) {
  latest?.abort();
  const wanted = new AbortController();
  latest = wanted;
  whileHere().addEventListener("abort", () => wanted.abort());
  const { signal } = wanted;
  const opened = await request(transport, "/tables", {
    body: { name: name2, ...game2 },
    signal
  }).catch((error) => {
    if (!signal.aborted) throw error;
  });
  if (!opened) return;
  const { code: code2, token } = opened;
  share?.(code2, name2.replace(/\s+/g, " ").trim());
  for (const command of commands) {
    await postWithRetry(transport, `/tables/${code2}/commands`, command, token);
  }
  if (signal.aborted) {
    const leave2 = () => postWithRetry(transport, `/tables/${code2}/commands`, { type: "leave" }, token);
    await (transport.erase?.(code2) ?? leave2()).catch(() => {
    });
    return;
  }
  saveSeats(code2, [{ token }]);
  go(`/t/${code2}`);
}
function playComputer(transport, game2, bots) {
  chosenGame.value = game2.rules;
  const namesake = bots.some(({ character }) => character === nameKey(myName.value.trim()));
  const name2 = !namesake && myName.value || t("page.name.default");
  return openTable$1(transport, name2, game2, [
    ...bots.map((bot) => ({ type: "add_bot", ...bot })),
    { type: "options", locked: true },
    { type: "start" }
  ]);
}
const playLadder = (transport, rules) => playComputer(transport, ladderGame(rules), [nextRung(rules)]);
function playAsChosen(transport, rules) {
  if (opponent$1.value === LADDER) return playLadder(transport, rules);
  const bots = Array(seatsFor(rules) - 1).fill({ bot: opponent$1.value });
  return playComputer(transport, { rules, settings: {} }, bots);
}
const TOPICS = ["first", "reading", "bluffing", "wilds"];
const LESSONS = { raven: TOPICS, dahua: TOPICS };
const lessonPath = (game2, topic) => `/lesson?game=${game2}&topic=${topic}`;
const lessonTitle = (topic) => t(`lesson.topic.${topic}`);
const nextLesson = (game2) => LESSONS[game2]?.find((topic) => !isDone("lesson", game2, topic));
function lessonCalledFor(game2, sums) {
  const cost = (topic) => sums[`lesson.${topic}`] ?? 0;
  return LESSONS[game2]?.filter(cost).sort((a2, b2) => cost(b2) - cost(a2))[0];
}
const interlude = "LessonPage_interlude";
const exhibit = "LessonPage_exhibit";
const ladder$1 = "LessonPage_ladder";
const css$D = {
  interlude,
  exhibit,
  ladder: ladder$1
};
function nextControl(bid2, picked) {
  if (picked?.face !== bid2.face) return "face";
  if (picked.zhai !== bid2.zhai) return "zhai";
  return picked.count === bid2.count ? "confirm" : "count";
}
function instruction(task, picked, ravens) {
  const [bid2, stake2] = [readBid(task), stakeOf(task)];
  if (!bid2) return t(`lesson.do.${stake2 > 1 ? "stake" : "challenge"}`, { stake: stake2 });
  const control = nextControl(bid2, picked);
  if (control === "face" && ravens && bid2.face === 1) return t("lesson.do.raven");
  return t(`lesson.do.${control}`, { face: bid2.face, number: bid2.count });
}
function Step(props) {
  const { step: step2, rules, names, onDone } = props;
  const [wrongCall, setWrongCall] = s$1();
  const [picked, setPicked] = s$1();
  const { spot, task, bid: bid2 } = step2;
  const wanted = readBid(task ?? "");
  const look2 = lookOf(rules);
  const key = step2.text.code;
  const position = { spot: task ? spot : { ...spot, legal: [] }, rules, names };
  const said2 = task && wrongCall?.step === key ? t("lesson.other_call", {
    call: callInWords(wrongCall.call, look2),
    task: callInWords(task, look2)
  }) : say(step2.text);
  const onCall = (call2) => call2 === task ? onDone() : setWrongCall({ step: key, call: call2 });
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(ClosedCups, { ...position }),
    /* @__PURE__ */ a$2(Speech, { children: [
      /* @__PURE__ */ a$2("p", { children: said2 }),
      task && /* @__PURE__ */ a$2(Instruction, { children: instruction(task, picked, rules.ravens) })
    ] }),
    /* @__PURE__ */ a$2(Challenges$1, { ...position, ringed: !!task && !wanted, onCall }),
    /* @__PURE__ */ a$2(OwnCup, { ...position, counts: step2.counts ?? void 0, face: readBid(bid2 ?? "")?.face }),
    task ? /* @__PURE__ */ a$2(
      Picker,
      {
        spot,
        rules,
        pointAt: wanted && { control: nextControl(wanted, picked), bid: wanted },
        onChange: setPicked,
        onCall
      },
      key
    ) : /* @__PURE__ */ a$2("div", { class: css$D.interlude, children: [
      /* @__PURE__ */ a$2("p", { class: classes(css$D.exhibit, !bid2 && css$D.ladder), children: (bid2 ? [bid2] : spot.bids.map(({ call: call2 }) => call2)).map((call2) => /* @__PURE__ */ a$2(CallLabel, { call: call2, look: look2 }, call2)) }),
      /* @__PURE__ */ a$2(SteadyButton, { kind: "gold", takesFocus: true, meaning: key, onClick: onDone, children: [
        t("lesson.next"),
        /* @__PURE__ */ a$2(Icon, { name: "next" })
      ] })
    ] })
  ] });
}
function leave$1() {
  const from = previousScreen();
  go(from?.startsWith("/t/") ? from : "/lesson");
}
function Onward({ game: game2, topic }) {
  const transport = useTransport();
  const { busy: busy2, error, run } = useTask();
  const next2 = topic !== "first" && LESSONS[game2]?.slice(1).find((each) => each !== topic && !isDone("lesson", game2, each));
  const onward = () => next2 ? go(lessonPath(game2, next2), { replace: true }) : run(() => playLadder(transport, game2));
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    /* @__PURE__ */ a$2(SteadyButton, { kind: "gold", takesFocus: true, busy: busy2, onClick: onward, children: next2 ? t("lesson.onward", { lesson: lessonTitle(next2) }) : rungInWords(nextRung(game2)) })
  ] });
}
function Ending({ lesson, names, game: game2, topic }) {
  y$1(() => {
    markDone("lesson", game2, topic);
    chosenGame.value ||= game2;
  }, []);
  const text = lesson.reveal.text.map(
    (line2) => line2.code === "reveal.wins_round" ? { code: "coaching.lesson.won", params: {} } : line2
  );
  const reveal2 = { ...lesson.reveal, text };
  const look2 = lookOf(lesson.rules);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(PracticeStage, { children: /* @__PURE__ */ a$2(Reveal, { reveal: reveal2, names, look: look2, on: "stage", hideChallenge: true }) }),
    /* @__PURE__ */ a$2(Speech, { children: [
      /* @__PURE__ */ a$2("p", { class: layout.unseen, role: "alert", children: revealInWords(reveal2) }),
      /* @__PURE__ */ a$2("p", { children: say(lesson.moral) })
    ] }),
    /* @__PURE__ */ a$2(Onward, { game: game2, topic })
  ] });
}
function GuidedRound({ game: game2, topic }) {
  const names = [t("study.you"), t("lesson.first"), t("lesson.second")];
  const { value: lesson, error } = useApi("/lesson", { rules: game2, topic, names });
  const asked = Number.parseInt(address$1.value.searchParams.get("step") ?? "", 10) || 1;
  const done2 = Math.min(Math.max(asked - 1, 0), lesson?.steps.length ?? 0);
  const onDone = () => go(`${lessonPath(game2, topic)}&step=${done2 + 2}`, { replace: true });
  const step2 = lesson?.steps[done2];
  const about2 = lesson && t("lesson.step", { step: done2 + 1, steps: lesson.steps.length + 1 });
  return /* @__PURE__ */ a$2(
    Practice,
    {
      title: topic === "first" ? t(`preset.${game2}`) : lessonTitle(topic),
      about: about2,
      onLeave: leave$1,
      children: [
        !lesson && /* @__PURE__ */ a$2(Pending, { error }),
        lesson && !step2 && /* @__PURE__ */ a$2(Ending, { ...{ lesson, names, game: game2, topic } }),
        lesson && step2 && /* @__PURE__ */ a$2(Step, { step: step2, rules: lesson.rules, names, onDone })
      ]
    }
  );
}
function CopyText({ load, about: about2 }) {
  const field2 = _$2(null);
  const { value: text, error } = useLoad(load);
  const copy = () => copyFrom(field2.current) && toast(t("page.copied.text"));
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("p", { class: typography.note, children: about2 }),
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    /* @__PURE__ */ a$2("textarea", { ref: field2, readOnly: true, rows: 3, "aria-label": t("page.text"), value: text }),
    /* @__PURE__ */ a$2(Button, { kind: "gold", disabled: !text, onClick: copy, text: t("page.copy") })
  ] });
}
const SET_SIZE = 5;
const THEMES_OF = {
  raven: ["challenge", "wilds"],
  dahua: ["challenge", "zhai", "stake"],
  dudo: ["challenge"],
  classic: ["challenge"]
};
const THEMES = [...new Set(Object.values(THEMES_OF).flat())];
const PLACES = ["daily", ...THEMES.map((theme) => `theme.${theme}`)];
function lastDaily(game2) {
  const { day = "", marks: marks2, game: begun = game2 } = readLocal("daily", { marks: [] });
  return { day, game: begun, marks: marks2 };
}
function dailyPlace(game2) {
  const last = lastDaily(game2);
  const overnight = last.day === dayOf(startOfDay(-1)) && last.marks.length < SET_SIZE;
  const resumed = (last.day === today.value || overnight) && PRESETS.includes(last.game);
  return resumed ? last : { day: today.value, game: game2, marks: [] };
}
async function daily(wanted, fetchSet) {
  const { day, game: game2, marks: marks2 } = dailyPlace(wanted);
  const save2 = async (marks22) => {
    writeLocal("daily", { day, game: game2, marks: marks22 });
    if (marks22.length >= SET_SIZE) markDone("daily", day);
  };
  return { exercises: await fetchSet({ day, rules: game2 }), marks: marks2, save: save2 };
}
async function themed(theme, game2, fetchSet) {
  const key = `theme.${theme}`;
  const { number = 0, ...place } = readLocal(key, { marks: [] });
  const marks2 = (place.game ?? game2) === game2 ? place.marks : [];
  const save2 = async (marks22) => writeLocal(
    key,
    marks22.length < SET_SIZE ? { number, game: game2, marks: marks22 } : { number: number + 1, marks: [] }
  );
  return { exercises: await fetchSet({ theme, number }), marks: marks2, save: save2 };
}
async function mistakes() {
  const range = IDBKeyRange.upperBound(Date.now());
  const cards = await readHistory(
    (store) => store.getAllFromIndex("cards", "due", range, SET_SIZE)
  );
  const save2 = (_2, { card: card2 }, marked) => writeHistory(async (stores) => {
    if (!card2) return;
    if (!await stores.cards.getKey(card2.id)) return;
    const due = marked?.days ? startOfDay(marked.days) : void 0;
    await stores.cards.put({ ...card2, streak: marked?.streak ?? card2.streak, due });
  });
  return { exercises: cards.map((card2) => ({ puzzle: card2.puzzle, card: card2 })), marks: [], save: save2 };
}
function openSet(transport, name2, game2, signal) {
  const fetchSet = async (query) => {
    const puzzles = await askCoach(
      transport,
      "/study/set",
      { rules: game2, ...query },
      signal
    );
    return puzzles.map((puzzle) => ({ puzzle }));
  };
  if (name2 === "daily") return daily(game2, fetchSet);
  return name2 === "mistakes" ? mistakes() : themed(name2, game2, fetchSet);
}
const score$1 = "Drill_score";
const css$C = {
  score: score$1
};
const RIGHT = { verdict: "best", sign: "✓" };
const WRONG = { verdict: "blunder", sign: "✕" };
function Solving({ exercise: { puzzle, card: card2 }, onMarked, onNext }) {
  const transport = useTransport();
  const posed = useApi("/study/puzzle", { puzzle });
  const [marked, setMarked] = s$1();
  const { error, run } = useTask();
  const onCall = (call2) => run(async () => {
    const body2 = { puzzle, call: call2, streak: card2?.streak };
    const marked2 = (await askCoach(transport, "/study/puzzle", body2)).marked;
    setMarked(marked2);
    await onMarked(marked2);
  });
  if (!posed.value) {
    const refused = posed.error?.status === 422;
    return /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2(Pending, { error: posed.error }),
      refused && /* @__PURE__ */ a$2(Button, { onClick: () => onMarked().then(onNext), text: t("drill.next") })
    ] });
  }
  const { spot, rules } = posed.value;
  const attempt = { spot, rules, names: letterNames(spot), error };
  if (!marked) {
    const task = t("drill.task", { game: t(`preset.${rules.name}`) });
    return /* @__PURE__ */ a$2(Task, { ...attempt, task, onCall });
  }
  const comesBack = marked.days ? t("drill.back", { count: marked.days }) : t("drill.learnt");
  return /* @__PURE__ */ a$2(
    Feedback,
    {
      ...attempt,
      grade: marked.grade,
      tried: true,
      headline: t(marked.right ? "drill.right" : "drill.wrong"),
      note: card2 && comesBack,
      children: /* @__PURE__ */ a$2(SteadyButton, { kind: "gold", takesFocus: true, onClick: onNext, text: t("drill.next") })
    }
  );
}
function ShareDaily(props) {
  const [copying, setCopying] = s$1(false);
  const { day, game: game2, marks: marks2 } = lastDaily(props.game);
  const streak = t("drill.streak", { count: Math.max(dailyStreak(), 1) });
  const url = urlOf(`/drills?set=daily&game=${game2}`);
  const squares = marks2.map((right) => right ? "🟩" : "⬜").join("");
  const score2 = `${squares} ${marks2.filter(Boolean).length}/${marks2.length} · ${streak}`;
  const text = `${t("drill.share", { game: t(`preset.${game2}`), day })}
${score2}`;
  const share = async () => setCopying(!await shareLink(url, text));
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("h2", { class: typography.centred, children: streak }),
    /* @__PURE__ */ a$2(SteadyButton, { icon: "share", onClick: share, text: t("study.share") }),
    copying && /* @__PURE__ */ a$2(Sheet, { title: t("study.share"), onClose: () => setCopying(false), children: /* @__PURE__ */ a$2(CopyText, { load: async () => `${text}
${url}`, about: t("drill.share.about") }) })
  ] });
}
function Score({ name: name2, game: game2, marks: marks2, onMore }) {
  const score2 = { right: marks2.filter(Boolean).length, count: marks2.length };
  const summary = t(name2 === "daily" ? "drill.daily.done" : "drill.score", score2);
  return /* @__PURE__ */ a$2("div", { class: classes(layout.stack, css$C.score), children: [
    /* @__PURE__ */ a$2("ol", { children: marks2.map((right, i2) => /* @__PURE__ */ a$2("li", { children: /* @__PURE__ */ a$2(Sign, { ...right ? RIGHT : WRONG, label: t(right ? "drill.right" : "drill.wrong") }) }, i2)) }),
    /* @__PURE__ */ a$2(Speech, { children: /* @__PURE__ */ a$2("p", { children: marks2.length ? summary : t("drill.mistakes.clear") }) }),
    name2 === "daily" && /* @__PURE__ */ a$2(ShareDaily, { game: game2 }),
    name2 !== "daily" && marks2.length > 0 && /* @__PURE__ */ a$2(SteadyButton, { onClick: onMore, text: t("drill.more") }),
    /* @__PURE__ */ a$2(SteadyButton, { kind: "gold", takesFocus: true, onClick: leave, text: t("drill.done") })
  ] });
}
const leave = () => go("/drills");
function Drill({ name: name2, game: game2 }) {
  const transport = useTransport();
  const [{ at, marks: marks2 }, setProgress] = s$1({ at: 0, marks: [] });
  const load = async (signal) => {
    const set2 = await openSet(transport, name2, game2, signal);
    setProgress({ at: set2.marks.length, marks: set2.marks });
    return set2;
  };
  const { value: set, error, reload } = useLoad(load);
  const exercise = set?.exercises[at];
  const about2 = set && exercise && t("drill.place", { number: at + 1, count: set.exercises.length });
  return /* @__PURE__ */ a$2(Practice, { title: t(`drill.${name2}`), about: about2, onLeave: leave, children: [
    !set && /* @__PURE__ */ a$2(Pending, { error, onRetry: reload }),
    set && !exercise && /* @__PURE__ */ a$2(Score, { name: name2, game: game2, marks: marks2, onMore: reload }),
    set && exercise && /* @__PURE__ */ a$2(
      Solving,
      {
        exercise,
        onMarked: (marked) => {
          const all = [...marks2, !!marked?.right];
          setProgress({ at, marks: all });
          return set.save(all, exercise, marked);
        },
        onNext: () => setProgress((progress2) => ({ ...progress2, at: at + 1 }))
      },
      at
    )
  ] });
}
const choice$1 = "Choice_choice";
const suggested = "Choice_suggested";
const picture$1 = "Choice_picture";
const css$B = {
  choice: choice$1,
  suggested,
  picture: picture$1
};
function Choice({ title: title2, about: about2, href, gold: gold2, children, ...props }) {
  const look2 = {
    kind: gold2 ? "gold" : void 0,
    class: classes(css$B.choice, gold2 && css$B.suggested)
  };
  const content = /* @__PURE__ */ a$2($, { children: [
    children && /* @__PURE__ */ a$2("span", { class: css$B.picture, children }),
    /* @__PURE__ */ a$2("span", { class: typography.who, children: [
      /* @__PURE__ */ a$2("b", { children: title2 }),
      /* @__PURE__ */ a$2("small", { children: about2 })
    ] }),
    /* @__PURE__ */ a$2(Icon, { name: "next" })
  ] });
  return href ? /* @__PURE__ */ a$2(LinkButton, { href, ...props, ...look2, children: content }) : /* @__PURE__ */ a$2(Button, { ...props, ...look2, children: content });
}
function dailyInWords(marks2) {
  const score2 = { right: marks2.filter(Boolean).length, count: SET_SIZE };
  const line2 = marks2.length < SET_SIZE ? t("drill.daily.about") : t("drill.daily.done", score2);
  const count2 = dailyStreak();
  return sentences([line2, ...count2 ? [t("drill.streak.line", { count: count2 })] : []]);
}
function Drills({ game: game2 }) {
  const { value: { due = 0, all = 0 } = {} } = useHistory(
    async (store) => ({
      due: await store.countFromIndex("cards", "due", IDBKeyRange.upperBound(Date.now())),
      all: await store.countFromIndex("cards", "due")
    }),
    [today.value]
  );
  const { marks: marks2 } = dailyPlace(game2);
  const done2 = marks2.length >= SET_SIZE;
  const waiting2 = due ? "due" : all ? "later" : "none";
  const set = (name2) => ({ href: `/drills?set=${name2}`, title: t(`drill.${name2}`) });
  return /* @__PURE__ */ a$2("div", { class: layout.tight, children: [
    /* @__PURE__ */ a$2(Choice, { ...set("daily"), icon: "star", about: dailyInWords(marks2), gold: !done2 }),
    /* @__PURE__ */ a$2(
      Choice,
      {
        ...set("mistakes"),
        icon: "history",
        about: t(`drill.mistakes.${waiting2}`, { count: due || all }),
        gold: done2 && due > 0
      }
    ),
    THEMES_OF[game2]?.map((theme) => /* @__PURE__ */ a$2(Choice, { ...set(theme), icon: "bulb", about: t(`drill.${theme}.about`) }, theme)),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t("drill.mistakes.about") })
  ] });
}
const presets = "Presets_presets";
const preset = "Presets_preset";
const emblem = "Presets_emblem";
const css$A = {
  presets,
  preset,
  emblem
};
const EMBLEMS = [
  [5, 1],
  [4, 1],
  [6, 1],
  [3, 5]
];
function Presets(props) {
  const { value: answer2, error } = useApi("/presets");
  if (error && !answer2) return /* @__PURE__ */ a$2(ErrorMessage, { error });
  return /* @__PURE__ */ a$2("div", { class: css$A.presets, children: answer2?.map((rules, i2) => /* @__PURE__ */ a$2(
    Button,
    {
      class: css$A.preset,
      pressed: props.chosen === rules.name,
      onClick: () => props.onPick(rules),
      children: [
        /* @__PURE__ */ a$2("span", { class: css$A.emblem, children: EMBLEMS[i2 % EMBLEMS.length]?.map((face2) => /* @__PURE__ */ a$2(Die, { face: face2, look: lookOf(rules) }, face2)) }),
        /* @__PURE__ */ a$2("b", { children: t(`preset.${rules.name}`) }),
        /* @__PURE__ */ a$2("small", { children: t(`preset.${rules.name}.about`) })
      ]
    },
    rules.name
  )) });
}
const ruleSets = "RulesForm_ruleSets";
const fold = "RulesForm_fold";
const setting = "RulesForm_setting";
const changed = "RulesForm_changed";
const css$z = {
  ruleSets,
  fold,
  setting,
  changed
};
const firstValue = ([, most]) => most > 10 ? 10 : 3;
const FEW = 10;
function useDraft(first) {
  const [game2, setGame] = s$1(first);
  const latest2 = _$2(Promise.resolve(first));
  return {
    game: game2,
    /** Queue a change, so that a quick second tap does not undo the first. */
    edit(next2) {
      latest2.current = latest2.current.then(next2);
      latest2.current.then(setGame);
    },
    /** Return the game once all queued changes are done. */
    settled: () => latest2.current
  };
}
const alike = (a2, b2) => Object.keys({ ...a2, ...b2 }).every((name2) => a2[name2] === b2[name2]);
function Setting({ field: field2, onChange }) {
  const { value, span } = field2;
  const wording2 = { label: say(field2.label), about: say(field2.text) };
  if (typeof value === "boolean") {
    return /* @__PURE__ */ a$2(Switch, { label: wording2.label, about: say(field2.example), on: value, onChange });
  }
  if (span) {
    const range = span;
    const number = typeof value === "number" && { value, range, onChange };
    if (!field2.optional) return number ? /* @__PURE__ */ a$2(Stepper, { ...wording2, ...number }) : null;
    return /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2(
        Switch,
        {
          ...wording2,
          on: !!number,
          onChange: (on) => onChange(on ? firstValue(range) : null)
        }
      ),
      number && /* @__PURE__ */ a$2(Stepper, { label: wording2.label, ...number })
    ] });
  }
  return /* @__PURE__ */ a$2("details", { children: [
    /* @__PURE__ */ a$2(FoldTitle, { ...wording2 }),
    /* @__PURE__ */ a$2("div", { class: layout.tight, children: [
      /* @__PURE__ */ a$2("p", { class: typography.note, children: say(field2.example) }),
      field2.choices.map((choice2) => /* @__PURE__ */ a$2(
        Button,
        {
          kind: "choice",
          small: true,
          pressed: choice2.value === value,
          onClick: () => onChange(choice2.value),
          children: say(choice2.text)
        },
        choice2.value
      ))
    ] })
  ] });
}
function Fold({ title: title2, changed: count2, ...props }) {
  const about2 = t(count2 ? "page.house_rules.some" : "page.house_rules.none", { count: count2 });
  return /* @__PURE__ */ a$2("details", { class: classes(layout.card, css$z.fold), open: props.open, children: [
    /* @__PURE__ */ a$2(FoldTitle, { label: title2, about: about2 }),
    props.children
  ] });
}
function RuleSets(props) {
  if (!props.sets.length) return null;
  return /* @__PURE__ */ a$2("fieldset", { class: css$z.ruleSets, "aria-label": t("rules.sets"), children: props.sets.map(({ name: name2, settings }) => /* @__PURE__ */ a$2(
    Button,
    {
      kind: "choice",
      small: true,
      pressed: alike(settings, props.game.settings),
      onClick: () => props.onPick(settings),
      children: [
        /* @__PURE__ */ a$2("b", { children: t(`rule_set.${name2}`) }),
        /* @__PURE__ */ a$2("small", { children: t(`rule_set.${name2}.about`) })
      ]
    },
    name2
  )) });
}
function RulesForm(props) {
  const transport = useTransport();
  const { game: game2, edit } = props.draft;
  const { value: answer2, error } = useApi("/rules", { ...game2, mend: true });
  const [trouble, setTrouble] = s$1({
    words: []
  });
  const lapsed = _$2({});
  const change2 = (next2, at) => edit(async (before) => {
    try {
      const wanted = next2(before);
      const waiting2 = lapsed.current[wanted.rules] ?? {};
      const settings2 = { ...waiting2, ...wanted.settings };
      const body2 = { ...wanted, settings: settings2, mend: true };
      const { rules, left_out } = await request(transport, "/rules", { body: body2 });
      const fresh = left_out.filter(({ setting: setting2 }) => !(setting2 in waiting2));
      const words = fresh.filter(({ lapsed: lapsed2 }) => !lapsed2).map(({ text }) => say(text));
      const labels = fresh.filter(({ lapsed: lapsed2 }) => lapsed2).map(({ setting: setting2 }) => t(`setting.${setting2}`));
      setTrouble({ at, words, paused: at && !words.length ? listing(labels) : "" });
      if (at && words.length) return before;
      const out = left_out.filter(({ lapsed: lapsed2 }) => lapsed2).map(({ setting: setting2 }) => [setting2, settings2[setting2]]);
      lapsed.current[wanted.rules] = Object.fromEntries(out);
      return gameOf(rules);
    } catch (error2) {
      setTrouble({ at, words: [errorMessage(error2)] });
      return before;
    }
  });
  const pickSet = (settings2) => change2((game22) => {
    delete lapsed.current[game22.rules];
    return { ...game22, settings: settings2 };
  });
  const spoilt = !!answer2?.left_out.length;
  y$1(() => {
    if (spoilt) change2((game22) => game22);
  }, [spoilt]);
  const kept = _$2({});
  kept.current[game2.rules] = game2.settings;
  const pick = (rules) => change2(() => ({ rules, settings: kept.current[rules] ?? {} }));
  const warnings = (at) => trouble.at === at && trouble.words.map((words) => /* @__PURE__ */ a$2(Warning, { children: words }, words));
  const isChanged = ({ name: name2 }) => name2 in game2.settings;
  const changed2 = (fields) => fields.filter(isChanged).length;
  const set = (name2, value) => change2((game22) => ({ ...game22, settings: { ...game22.settings, [name2]: value } }), name2);
  const settings = (fields) => fields.map((field2) => /* @__PURE__ */ a$2("div", { class: classes(css$z.setting, isChanged(field2) && css$z.changed), children: [
    /* @__PURE__ */ a$2(Setting, { field: field2, onChange: (value) => set(field2.name, value) }),
    warnings(field2.name),
    trouble.at === field2.name && trouble.paused && /* @__PURE__ */ a$2("p", { class: typography.note, role: "status", children: t("rules.lapsed", { settings: trouble.paused }) })
  ] }, field2.name));
  const form = answer2?.form ?? [];
  const folds = [...new Set(form.map(({ group: group2 }) => group2))].map((group2) => {
    const fields = form.filter((field2) => field2.group === group2);
    return /* @__PURE__ */ a$2(Fold, { title: t(`group.${group2}`), changed: changed2(fields), children: settings(fields) }, group2);
  });
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Presets, { chosen: game2.rules, onPick: ({ name: name2 }) => pick(name2) }),
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    warnings(),
    answer2 && /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2(RuleSets, { sets: answer2.sets, game: game2, onPick: pickSet }),
      /* @__PURE__ */ a$2(Fold, { title: t("page.house_rules"), changed: changed2(form), open: props.unfolded, children: form.length <= FEW ? settings(form) : folds })
    ] })
  ] });
}
function RulesSheet(props) {
  const draft = useDraft(props.game);
  const keep = async () => {
    const game2 = await draft.settled();
    props.onClose();
    if (game2 !== props.game) props.onChange(game2);
  };
  return /* @__PURE__ */ a$2(Sheet, { title: t("study.game"), tall: true, onClose: props.onClose, children: [
    /* @__PURE__ */ a$2(RulesForm, { draft }),
    /* @__PURE__ */ a$2(SheetFoot, { children: /* @__PURE__ */ a$2(Button, { kind: "gold", onClick: keep, text: t("drill.done") }) })
  ] });
}
function GameButton({ rules, ...props }) {
  const [choosing, setChoosing] = s$1(false);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Button, { kind: "choice", onClick: () => setChoosing(true), children: [
      rules && t(`preset.${rules.name}`),
      /* @__PURE__ */ a$2("small", { children: t("study.position.rules") })
    ] }),
    choosing && /* @__PURE__ */ a$2(RulesSheet, { ...props, onClose: () => setChoosing(false) })
  ] });
}
const LISTS = ["hand", "others", "cups", "calls", "short", "opener", "seat"];
function readAddress() {
  const query = new URLSearchParams(address$1.value.searchParams);
  const lists = {};
  for (const name2 of LISTS) {
    lists[name2] = query.get(name2)?.split(",").filter(Boolean) ?? [];
    query.delete(name2);
  }
  const { rules = "raven", settings = {} } = setupIn(query) ?? {};
  const hand2 = lists.hand.filter((die2) => /^[1-6]$/.test(die2)).map(Number);
  return { ...lists, game: { rules, settings }, hand: hand2, palifico: lists.short.length > 0 };
}
function pathWith(pathname, { game: game2, palifico, ...lists }) {
  const all = { rules: game2.rules, ...game2.settings, ...lists, short: palifico || "" };
  const pairs = Object.entries(all).map(([name2, value]) => [
    name2,
    value === void 0 ? "" : String(value)
  ]);
  return `${pathname}?${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}
function writeAddress(values) {
  const place = scrollY;
  go(pathWith(address$1.value.pathname, values), { replace: true });
  scrollTo(0, place);
}
function inAddress$1() {
  const { game: game2, cups: cups2, calls: calls2, palifico, hand: hand2, seat: seat2 } = readAddress();
  return {
    game: game2,
    cups: cups2.map(Number),
    calls: calls2,
    palifico,
    hand: hand2,
    seat: Number(seat2[0] ?? calls2.length % 2)
  };
}
function ExplorerPage() {
  const line2 = inAddress$1();
  const { value: answer2, error } = useApi("/rules", line2.game);
  const rules = error ? void 0 : answer2?.rules;
  const full2 = Number(rules?.settings.dice);
  const cups2 = line2.cups.length ? line2.cups : [full2, full2];
  const restart = (changes) => writeAddress({ ...line2, calls: [], hand: [], palifico: false, ...changes });
  return /* @__PURE__ */ a$2(Explorer, { line: line2, onChange: writeAddress, children: [
    /* @__PURE__ */ a$2(GameButton, { game: line2.game, rules, onChange: (game2) => restart({ game: game2, cups: [] }) }),
    rules?.loses_dice && cups2.map((dice2, seat2) => /* @__PURE__ */ a$2(
      Stepper,
      {
        label: t("study.position.dice_of", { name: seatLetter(seat2) }),
        value: dice2,
        range: [1, full2],
        onChange: (size) => restart({ cups: cups2.map((was, i2) => i2 === seat2 ? size : was) })
      },
      seat2
    ))
  ] });
}
function SaveRecord({ text, fileName, load, disabled: disabled2 }) {
  const [unsure, setUnsure] = s$1(false);
  const save2 = async () => setUnsure(!await saveFile(fileName, await load()));
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(
      Button,
      {
        icon: "download",
        disabled: disabled2,
        onClick: () => save2().catch(toastError),
        text
      }
    ),
    unsure && /* @__PURE__ */ a$2(SheetButton, { kind: "quiet", small: true, title: t("page.record.copy"), children: /* @__PURE__ */ a$2(CopyText, { load, about: t("page.record.copy.about") }) })
  ] });
}
const fromNumH = (n2) => n2 / 2 ** 32 | 0;
const fromNumL = (n2) => n2 >>> 0;
function setU64FromNum(view, byteOffset, n2, isLE) {
  const h2 = fromNumH(n2);
  const l2 = fromNumL(n2);
  view.setUint32(byteOffset, isLE ? l2 : h2, isLE);
  view.setUint32(byteOffset + 4, isLE ? h2 : l2, isLE);
}
class HashMD {
  blockLen;
  outputLen;
  canXOF = false;
  padOffset;
  isLE;
  // For partial updates less than block size
  buffer;
  view;
  finished = false;
  length = 0;
  pos = 0;
  destroyed = false;
  constructor(blockLen, outputLen, padOffset, isLE) {
    anumber(blockLen, "blockLen");
    anumber(outputLen, "outputLen");
    anumber(padOffset, "padOffset");
    abool(isLE, "isLE");
    this.blockLen = blockLen;
    this.outputLen = outputLen;
    this.padOffset = padOffset;
    this.isLE = isLE;
    this.buffer = new Uint8Array(blockLen);
    this.view = createView(this.buffer);
  }
  update(data) {
    aexists(this);
    abytes(data);
    const { view, buffer, blockLen } = this;
    const len = data.length;
    let processed = false;
    for (let pos = 0; pos < len; ) {
      const take = Math.min(blockLen - this.pos, len - pos);
      if (take === blockLen) {
        if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
          buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
          this.process(view, 0);
          buffer.fill(0);
          pos += blockLen;
          processed = true;
          continue;
        }
        const dataView = createView(data);
        for (; blockLen <= len - pos; pos += blockLen)
          this.process(dataView, pos);
        processed = true;
        continue;
      }
      buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
      this.pos += take;
      pos += take;
      if (this.pos === blockLen) {
        this.process(view, 0);
        this.pos = 0;
        processed = true;
      }
    }
    this.length += data.length;
    if (processed)
      this.roundClean();
    return this;
  }
  digestInto(out) {
    aexists(this);
    aoutput(out, this);
    this.finished = true;
    const { buffer, view, blockLen, isLE } = this;
    let { pos } = this;
    buffer[pos++] = 128;
    buffer.fill(0, pos);
    if (this.padOffset > blockLen - pos) {
      this.process(view, 0);
      buffer.fill(0);
    }
    setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
    this.process(view, 0);
    this.roundClean();
    const len = this.outputLen;
    const outLen = len / 4;
    const state2 = this.get();
    if (len % 4 || outLen > state2.length)
      throw new Error("invalid outputLen");
    for (let i2 = 0, p2 = 0; i2 < outLen; i2++, p2 += 4) {
      const w2 = state2[i2];
      if (isLE) {
        out[p2] = w2;
        out[p2 + 1] = w2 >>> 8;
        out[p2 + 2] = w2 >>> 16;
        out[p2 + 3] = w2 >>> 24;
      } else {
        out[p2] = w2 >>> 24;
        out[p2 + 1] = w2 >>> 16;
        out[p2 + 2] = w2 >>> 8;
        out[p2 + 3] = w2;
      }
    }
  }
  digest() {
    const { buffer, outputLen } = this;
    this.digestInto(buffer);
    const res = buffer.slice(0, outputLen);
    this.destroy();
    return res;
  }
  _cloneIntoMeta(to) {
    const { buffer, length, finished, destroyed, pos } = this;
    to.destroyed = destroyed;
    to.finished = finished;
    to.length = length;
    to.pos = pos;
    if (pos)
      to.buffer.set(buffer);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
}
function _primeRoots(out, fn, check) {
  let h2 = 0;
  for (let p2 = 2, i2 = 0; i2 < out.length; p2++) {
    let d2 = 2;
    while (p2 % d2)
      d2++;
    if (d2 === p2) {
      const w2 = fn(p2) % 1 * 2 ** 32 | 0;
      out[i2++] = w2;
      h2 = (h2 << 5) - h2 + w2 | 0;
    }
  }
  if (h2 !== check)
    throw new Error("invalid SHA2 constants");
  return out;
}
const SHA256_IV = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Uint32Array(8),
  Math.sqrt,
  -1516613119
);
const SHA256_K = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Int32Array(64),
  Math.cbrt,
  -366505483
);
const SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
let sha256OneShotBusy = false;
function setBig32(out, pos, word2) {
  out[pos] = word2 >>> 24;
  out[pos + 1] = word2 >>> 16;
  out[pos + 2] = word2 >>> 8;
  out[pos + 3] = word2;
}
const SHA256_S = /* @__PURE__ */ new Int32Array(8);
function sha256Compress(S2, W) {
  let A2 = S2[0], B2 = S2[1], C2 = S2[2], D2 = S2[3], E2 = S2[4], F2 = S2[5], G2 = S2[6], H2 = S2[7];
  let T1 = 0, T2 = 0;
  for (let i2 = 0; i2 < 64; i2 += 2) {
    const j2 = i2 & 15;
    let w0 = W[j2];
    if (i2 >= 16) {
      const W15 = W[j2 + 1 & 15], W2 = W[j2 + 14 & 15];
      w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j2 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j2] = w0;
    }
    T1 = ((H2 + SHA256_K[i2] | 0) + w0 | 0) + (G2 ^ E2 & (F2 ^ G2)) | 0;
    T1 = T1 + ((E2 >>> 6 | E2 << 26) ^ (E2 >>> 11 | E2 << 21) ^ (E2 >>> 25 | E2 << 7)) | 0;
    T2 = ((A2 >>> 2 | A2 << 30) ^ (A2 >>> 13 | A2 << 19) ^ (A2 >>> 22 | A2 << 10)) + (A2 & B2 ^ C2 & (A2 ^ B2)) | 0;
    H2 = G2;
    G2 = F2;
    F2 = E2;
    E2 = D2 + T1 | 0;
    D2 = C2;
    C2 = B2;
    B2 = A2;
    A2 = T1 + T2 | 0;
    const j1 = i2 + 1 & 15;
    let w1 = W[j1];
    if (i2 >= 16) {
      const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
      w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j1] = w1;
    }
    T1 = ((H2 + SHA256_K[i2 + 1] | 0) + w1 | 0) + (G2 ^ E2 & (F2 ^ G2)) | 0;
    T1 = T1 + ((E2 >>> 6 | E2 << 26) ^ (E2 >>> 11 | E2 << 21) ^ (E2 >>> 25 | E2 << 7)) | 0;
    T2 = ((A2 >>> 2 | A2 << 30) ^ (A2 >>> 13 | A2 << 19) ^ (A2 >>> 22 | A2 << 10)) + (A2 & B2 ^ C2 & (A2 ^ B2)) | 0;
    H2 = G2;
    G2 = F2;
    F2 = E2;
    E2 = D2 + T1 | 0;
    D2 = C2;
    C2 = B2;
    B2 = A2;
    A2 = T1 + T2 | 0;
  }
  S2[0] = A2 + S2[0] | 0;
  S2[1] = B2 + S2[1] | 0;
  S2[2] = C2 + S2[2] | 0;
  S2[3] = D2 + S2[3] | 0;
  S2[4] = E2 + S2[4] | 0;
  S2[5] = F2 + S2[5] | 0;
  S2[6] = G2 + S2[6] | 0;
  S2[7] = H2 + S2[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S2) {
  S2.set(IV);
  for (let start2 = 0; ; start2 += 64) {
    const blockLen = Math.min(64, Math.max(0, len - start2));
    let pos = 0;
    for (; pos + 4 <= blockLen; pos += 4) {
      const offset = start2 + pos;
      W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
    }
    for (let i2 = pos >>> 2; i2 < 16; i2++)
      W[i2] = 0;
    let word2 = 0;
    let shift = 24;
    for (; pos < blockLen; pos++, shift -= 8)
      word2 |= input[start2 + pos] << shift;
    if (len >= start2 && blockLen < 64)
      W[pos >>> 2] = word2 | 128 << shift;
    const last = len - start2 < 56;
    if (last)
      W[15] = len * 8;
    sha256Compress(S2, W);
    if (last)
      break;
  }
  const out = new Uint8Array(outputLen);
  for (let pos = 0; pos < outputLen; pos += 4)
    setBig32(out, pos, S2[pos >>> 2]);
  return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
  const shared2 = !sha256OneShotBusy;
  const W = shared2 ? SHA256_W : new Int32Array(16);
  const S2 = shared2 ? SHA256_S : new Int32Array(8);
  if (shared2)
    sha256OneShotBusy = true;
  try {
    return sha256OneShotCore(input, len, IV, outputLen, W, S2);
  } finally {
    for (let i2 = 0; i2 < 16; i2++)
      W[i2] = 0;
    for (let i2 = 0; i2 < 8; i2++)
      S2[i2] = 0;
    if (shared2)
      sha256OneShotBusy = false;
  }
}
function sha256Wrap(stateful, IV) {
  const outputLen = stateful.outputLen;
  return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
class SHA2_32B extends HashMD {
  // Chaining value in one Int32Array(8), updated in place by the shared sha256Compress().
  S;
  constructor(outputLen, IV) {
    super(64, outputLen, 8, false);
    const S2 = new Int32Array(8);
    S2.set(IV);
    this.S = S2;
  }
  get() {
    return this.S;
  }
  _cloneInto(to) {
    (to ||= new this.constructor()).S.set(this.S);
    return this._cloneIntoMeta(to);
  }
  process(view, offset) {
    for (let i2 = 0; i2 < 16; i2++, offset += 4)
      SHA256_W[i2] = view.getInt32(offset, false);
    sha256Compress(this.S, SHA256_W);
  }
  roundClean() {
    for (let i2 = 0; i2 < 16; i2++)
      SHA256_W[i2] = 0;
  }
  destroy() {
    this.destroyed = true;
    this.buffer.fill(0);
    for (let i2 = 0; i2 < 8; i2++)
      this.S[i2] = 0;
  }
}
class _SHA256 extends SHA2_32B {
  constructor() {
    super(32, SHA256_IV);
  }
}
const sha256 = /* @__PURE__ */ sha256Wrap(
  /* @__PURE__ */ _createHasher(() => new _SHA256(), /* @__PURE__ */ oidNist(1)),
  SHA256_IV
);
const DEALS_KEPT = 6;
const inOrder = (dice2) => [...dice2].sort().join("");
const sealsOf = (view) => view.seats.map((seat2) => seat2.seal);
const same = (a2, b2) => [...a2, ...b2].every((_2, i2) => (a2[i2] ?? "") === (b2[i2] ?? ""));
function newDeal(view, live, last, before) {
  const again = view.dealt_as === "redeal";
  const late2 = view.bids.length || view.claim || view.aloud && !live;
  const fresh = late2 ? "missed" : again ? "redealt" : "good";
  if (!last) return fresh;
  if (view.game !== last.game) {
    return view.round !== last.round || before && before.phase !== "bidding" ? fresh : "missed";
  }
  if (view.round > last.round) return fresh;
  return view.round === last.round && again && view.deal !== last.id ? fresh : void 0;
}
function saveSeals(table, view, before, live = true) {
  if (view.phase !== "bidding") return;
  const deals = readLocal("deals", []);
  const seals2 = sealsOf(view);
  let deal = deals.find((deal2) => deal2.table === table);
  if (!deal || !same(deal.seals, seals2)) {
    const atBest = newDeal(view, live, deal, before);
    if (!atBest) return;
    deal = { table, game: view.game, round: view.round, id: view.deal, seals: seals2, atBest, shown: {} };
    deals.unshift(deal);
  }
  if (view.you?.dice.length) deal.shown[view.you.seat] ??= inOrder(view.you.dice);
  writeLocal("deals", deals.slice(0, DEALS_KEPT));
}
function checkSeals(table, view, reveal2) {
  const deals = readLocal("deals", []).filter((deal2) => deal2.table === table);
  const lookingBack = view.phase === "bidding" || view.phase === "over" || reveal2.corrected;
  const deal = deals.slice(0, lookingBack ? void 0 : 1).find(({ game: game2, round: round2 }) => game2 === view.game && round2 === reveal2.round);
  if (!deal) return "missed";
  const cups2 = reveal2.cups.map(({ dice: dice2 }) => inOrder(dice2));
  const opened = reveal2.cups.map(
    ({ salt }, seat2) => cups2[seat2] ? bytesToHex(sha256(utf8ToBytes(`${salt}:${cups2[seat2]}`))) : null
  );
  const asShown = cups2.every((cup2, seat2) => cup2 === (deal.shown[seat2] ?? cup2));
  return asShown && same(deal.seals, opened) ? deal.atBest : "broken";
}
function forgetSeals(table, game2) {
  const deals = readLocal("deals", []);
  writeLocal(
    "deals",
    deals.filter((deal) => deal.table !== table || game2 && deal.game !== game2)
  );
}
const othersAt = (code2, id) => readHistory(async (store) => {
  const ids = Object.values((await store.get("tables", code2))?.games ?? {});
  const games2 = await Promise.all(ids.map((other) => store.get("games", other)));
  return games2.flatMap((game2) => game2 && game2.id !== id ? game2 : []);
});
const leavesFriends = ({ table }) => !!sharedTable(table?.code ?? "");
async function eraseFromTable(transport, { id, table }) {
  if (!table || !transport.erase) return;
  const { code: code2, number } = table;
  const others2 = await othersAt(code2, id);
  const inUse2 = others2.some(({ open: open2 }) => open2);
  if (!inUse2 && busyTable.value === code2) throw new ApiError(409, "study.delete.busy");
  if (!inUse2 && others2.some(({ stale }) => stale)) await syncRecords(transport);
  await transport.erase(code2, inUse2 ? number : void 0).catch(() => {
    throw new ApiError(507, "study.storage.none");
  });
  forgetSeals(code2, inUse2 ? number : void 0);
  if (inUse2) return;
  saveSeats(code2, []);
  await writeHistory(async ({ tables }) => {
    const known = await tables.get(code2);
    if (known) await tables.put({ ...known, held: [] });
  });
}
async function deleteForGood(transport, game2) {
  await eraseFromTable(transport, game2);
  await deleteGame(game2.id);
}
const Scores = ({ scores: scores2 }) => /* @__PURE__ */ a$2("ul", { class: layout.list, children: scores2.map(({ name: name2, won, lost: lost2, tied }) => /* @__PURE__ */ a$2("li", { children: [
  /* @__PURE__ */ a$2("span", { class: typography.who, children: /* @__PURE__ */ a$2("bdi", { children: name2 }) }),
  /* @__PURE__ */ a$2("span", { class: typography.score, children: [
    /* @__PURE__ */ a$2("b", { children: `${won}–${lost2}` }),
    /* @__PURE__ */ a$2("small", { children: t(`study.friends.${won > lost2 ? "ahead" : won < lost2 ? "behind" : "level"}`) }),
    tied > 0 && /* @__PURE__ */ a$2("small", { children: t("study.friends.tied", { count: tied }) })
  ] })
] }, name2)) });
function AllFriends() {
  const { value: scores2, error } = useRivalries();
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    scores2 && /* @__PURE__ */ a$2(Scores, { scores: scores2 }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t(scores2?.length === 0 ? "study.friends.none" : "study.friends.about") })
  ] });
}
function FriendsHere({ names }) {
  const here2 = names.map(nameKey);
  const scores2 = useRivalries().value?.filter(({ name: name2 }) => here2.includes(nameKey(name2)));
  if (!scores2?.length) return null;
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("h3", { children: t("study.friends") }),
    /* @__PURE__ */ a$2(Scores, { scores: scores2 })
  ] });
}
const FORMAT = "dicecup-history";
const VERSION = 1;
const HISTORY_KB = 2e5;
const exportHistory = () => readHistory(async (store) => {
  const all = store.transaction(["games", "records", "cards"]);
  const saved2 = (await all.objectStore("games").getAll()).filter(({ rules }) => rules);
  const games2 = await Promise.all(
    saved2.map(async ({ table, open: open2, stale, unread, rated, ...game2 }) => ({
      ...game2,
      record: await all.objectStore("records").get(game2.id)
    }))
  );
  const every = await all.objectStore("cards").getAll();
  const learnt = every.filter(({ due }) => due === void 0);
  const cards = every.filter(({ due }) => due !== void 0);
  const places2 = Object.fromEntries(
    PLACES.map((key) => [key, readLocal(key, void 0)])
  );
  const file = { games: games2, cards, learnt, places: places2, done: done.value };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...file });
});
const isText = (value) => typeof value === "string";
const isAmount = (value, most = 1e9) => typeof value === "number" && value >= 0 && value < most;
const isTime = (value) => isAmount(value, 1e15);
const isGame = (game2) => PRESETS.includes(game2?.rules ?? "") && game2 && [game2.id, game2.me, game2.record ?? ""].every(isText) && [game2.rounds, game2.studied, ...Object.values(game2.sums ?? {})].every((n2) => isAmount(n2)) && isTime(game2.at) && Array.isArray(game2.players) && game2.players.every((p2) => isText(p2?.name) && isAmount(p2.points) && isAmount(p2.rank));
const isCard = (card2) => card2?.puzzle && isText(card2.id) && isText(card2.game) && isAmount(card2.streak) && isTime(card2.due ?? 0);
const isPlace = (place) => Array.isArray(place?.marks) && place.marks.every((mark) => typeof mark === "boolean") && (isText(place.day) || isAmount(place.number));
const importError = (code2, params = {}) => new ApiError(422, code2, params);
function parse(text) {
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw importError(text.includes(FORMAT) ? "study.import.cut" : "study.import.other");
  }
  if (file?.format !== FORMAT) throw importError("study.import.other");
  if (file.version !== VERSION) throw importError("study.import.newer");
  const [{ games: games2, cards }, learnt, places2] = [file, file.learnt ?? [], file.places ?? {}];
  const areCards = (list2) => Array.isArray(list2) && list2.every(isCard);
  const done2 = file.done ?? [];
  const whole = Array.isArray(games2) && areCards(cards) && areCards(learnt) && Array.isArray(done2) && done2.every(isText);
  if (!whole || !Object.values(places2).every(isPlace)) throw importError("study.import.cut");
  const damaged = games2.findIndex((game2) => !isGame(game2));
  if (damaged >= 0) throw importError("study.import.damaged", { number: damaged + 1 });
  return { games: games2, cards, learnt, places: places2, done: done2 };
}
function isAhead(a2, b2, measures) {
  if (b2 === void 0) return true;
  const [first, second] = [measures(a2), measures(b2)];
  const differs = first.findIndex((measure, i2) => measure !== second[i2]);
  return (first[differs] ?? 0) > (second[differs] ?? 0);
}
const ofGame = ({ rounds: rounds2, finished, at, record = "" }) => [
  rounds2,
  +finished,
  at,
  record.length
];
const ofCard = ({ due = Infinity, streak }) => [due, streak];
const ofPlace = ({ day, number = 0, marks: marks2 }) => [day ?? number, marks2.length];
function merged(filed, own2, hasRecord) {
  const { id, rules, at, players: players2, me, rounds: rounds2, studied, sums } = filed;
  const game2 = {
    ...own2,
    ...{ id, rules, at, players: players2, me, rounds: rounds2, finished: !!filed.finished, studied, sums },
    lives: !!filed.lives,
    open: filed.finished ? void 0 : own2?.open,
    rated: sums?.calls ? at : void 0,
    unread: hasRecord && studied < rounds2 ? 1 : void 0
  };
  return repriced(game2, hasRecord);
}
async function importHistory(text) {
  const file = parse(text);
  askToPersist();
  const changed2 = await writeHistory(async ({ games: games2, records, cards }) => {
    const count2 = { games: 0, drills: false };
    const takeGame = async (filed) => {
      const [own2, record] = await Promise.all([games2.get(filed.id), records.get(filed.id)]);
      if (!isAhead(filed, own2 && { ...own2, record }, ofGame)) return;
      count2.games++;
      await games2.put(merged(filed, own2, !!(filed.record || record)));
      if (filed.record) await records.put(filed.record, filed.id);
    };
    const takeCard = async (card2) => {
      const [own2, game2] = await Promise.all([cards.get(card2.id), games2.getKey(card2.game)]);
      if (!(game2 || card2.game === NO_GAME) || !isAhead(card2, own2, ofCard)) return;
      count2.drills = true;
      await cards.put(card2);
    };
    await Promise.all(file.games.map(takeGame));
    await Promise.all([...file.cards, ...file.learnt].map(takeCard));
    return count2;
  });
  for (const key of PLACES) {
    const place = file.places[key];
    if (!place || !isAhead(place, readLocal(key, void 0), ofPlace)) continue;
    writeLocal(key, place);
    changed2.drills = true;
  }
  if (addDone(file.done)) changed2.drills = true;
  return changed2;
}
async function importFile(file) {
  const { games: games2, drills } = await importHistory(await textOf(file, HISTORY_KB));
  const what = games2 ? "done" : drills ? "drills" : "nothing";
  toast(t(`study.import.${what}`, { count: games2 }));
}
const CopyHistory = () => /* @__PURE__ */ a$2(SheetButton, { title: t("study.copy"), children: /* @__PURE__ */ a$2(CopyText, { load: exportHistory, about: t("study.copy.about") }) });
const PasteHistory = () => /* @__PURE__ */ a$2(PasteButton, { onFile: importFile });
function Transfer() {
  const { busy: busy2, error, run } = useTask();
  const save2 = async () => saveFile(`dicecup-${dayOf(Date.now())}.json`, await exportHistory());
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t("study.games.kept") }),
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      /* @__PURE__ */ a$2(Button, { busy: busy2, onClick: () => run(save2), text: t("study.export") }),
      /* @__PURE__ */ a$2(FilePicker, { text: t("study.import"), onFile: (file) => run(() => importFile(file)) })
    ] }),
    /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      /* @__PURE__ */ a$2(CopyHistory, {}),
      /* @__PURE__ */ a$2(PasteHistory, {})
    ] })
  ] });
}
const standings$1 = "Games_standings";
const css$y = {
  standings: standings$1
};
const AT_A_TIME = 25;
function GameSheet({ game: game2, onClose }) {
  const record = useHistory((store) => store.get("records", game2.id)).value;
  const [deleting, setDeleting] = s$1(false);
  const transport = useTransport();
  const { busy: busy2, error, run } = useTask();
  const seat2 = game2.players.findIndex(({ name: name2 }) => name2 === game2.me);
  const rounds2 = t("study.game.rounds", { count: game2.rounds });
  const review2 = () => go(`/review?saved=${encodeURIComponent(game2.id)}&seat=${seat2}`);
  const code2 = lastTable();
  const ranked = [...game2.players].sort((a2, b2) => a2.rank - b2.rank);
  return /* @__PURE__ */ a$2(Sheet, { title: t(`preset.${game2.rules}`), onClose, children: [
    /* @__PURE__ */ a$2("p", { class: typography.note, children: `${when(game2.at)} · ${rounds2}` }),
    /* @__PURE__ */ a$2("ol", { class: css$y.standings, children: ranked.map((player) => /* @__PURE__ */ a$2("li", { class: layout.line, children: [
      /* @__PURE__ */ a$2("span", { class: typography.rank, children: player.rank }),
      /* @__PURE__ */ a$2(PlayerIcon, { player, seat: game2.players.indexOf(player) }),
      /* @__PURE__ */ a$2("span", { class: typography.who, children: [
        /* @__PURE__ */ a$2("bdi", { children: playerName(player) }),
        player.bot && /* @__PURE__ */ a$2("small", { children: t(`page.bot.${player.bot}`) })
      ] }),
      /* @__PURE__ */ a$2("span", { class: typography.score, children: /* @__PURE__ */ a$2("b", { children: pointsInWords$1(game2, player.points) }) })
    ] }, player.name)) }),
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    game2.open && /* @__PURE__ */ a$2(Button, { kind: "gold", onClick: () => resume(game2), text: t("study.continue") }),
    !game2.open && code2 && code2 === game2.table?.code && countsWithFriends(game2) && /* @__PURE__ */ a$2(LinkButton, { href: `/t/${code2}`, text: t("page.table.back", { code: code2 }) }),
    /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      /* @__PURE__ */ a$2(Button, { icon: "chart", disabled: !record, onClick: review2, text: t("page.review") }),
      /* @__PURE__ */ a$2(
        SaveRecord,
        {
          text: t("study.share"),
          fileName: `dicecup-${dayOf(game2.at)}-${game2.rules}.toml`,
          load: async () => record ?? "",
          disabled: !record
        }
      )
    ] }),
    deleting && /* @__PURE__ */ a$2("p", { children: t("study.delete.about") }),
    deleting && leavesFriends(game2) && /* @__PURE__ */ a$2(Warning, { children: t("study.delete.shared") }),
    /* @__PURE__ */ a$2(
      SteadyButton,
      {
        kind: deleting ? "red" : "quiet",
        meaning: deleting,
        busy: busy2,
        onClick: () => deleting ? run(() => deleteForGood(transport, game2)) : setDeleting(true),
        text: t(deleting ? "study.delete.sure" : "study.delete")
      }
    )
  ] });
}
function Games() {
  const [shown2, setShown] = s$1(AT_A_TIME);
  const [chosen, choose] = s$1();
  const { value: found2, error } = useHistory(
    async (store) => ({
      games: (await latest$2(store, "at", shown2)).filter(({ rules }) => rules),
      count: await store.count("games")
    }),
    [shown2]
  );
  if (!found2 || error) return /* @__PURE__ */ a$2(ErrorMessage, { error });
  const game2 = found2.games.find(({ id }) => id === chosen);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("p", { class: typography.note, children: found2.count ? t("study.games.count", { count: found2.count }) : t("study.games.none") }),
    (found2.count > shown2 || found2.games.some(countsWithFriends)) && /* @__PURE__ */ a$2(SheetButton, { icon: "smile", title: t("study.friends"), children: /* @__PURE__ */ a$2(AllFriends, {}) }),
    /* @__PURE__ */ a$2("ol", { class: layout.tight, children: found2.games.map((game22) => /* @__PURE__ */ a$2("li", { children: /* @__PURE__ */ a$2(GameRow, { game: game22, onClick: () => choose(game22.id) }) }, game22.id)) }),
    found2.count > shown2 && /* @__PURE__ */ a$2(Button, { onClick: () => setShown(shown2 * 2), text: t("study.games.more") }),
    /* @__PURE__ */ a$2(LinkButton, { href: "/review", icon: "chart", text: t("study.review_record") }),
    /* @__PURE__ */ a$2(Transfer, {}),
    game2 && /* @__PURE__ */ a$2(GameSheet, { game: game2, onClose: () => choose(void 0) })
  ] });
}
const MOST_MOVES = 200;
const GAMES_READ = 100;
const BOOK_WAIT = 5e3;
async function* gradeSeat(transport, game2, seat2, signal, start2, sums = {}) {
  const all = game2.pages.flat();
  while (start2 < all.length) {
    let [end, moves] = [start2, 0];
    for (const round2 of all.slice(start2, start2 + MOST_MOVES)) {
      moves += round2.moves.length;
      if (moves > MOST_MOVES && end > start2) break;
      end++;
    }
    const rounds2 = { rounds: all.slice(start2, end), past: pastOf(game2, start2) };
    const body2 = { ...gameOf(game2.rules), ...rounds2, seat: seat2, sums };
    const studied = await askCoach(transport, "/study/rounds", body2, signal);
    yield { ...studied, start: start2, end };
    [start2, sums] = [end, studied.sums];
  }
}
const amend = (id, change2) => writeHistory(async ({ games: games2, records }) => {
  const game2 = await games2.get(id);
  if (game2) await games2.put({ ...game2, ...change2(game2, await records.get(id)) });
});
const saveGrades = (id, { start: start2, end, sums, mistakes: mistakes2 }) => writeHistory(async ({ games: games2, cards }) => {
  const game2 = await games2.get(id);
  if (game2?.studied !== start2) return;
  await games2.put({ ...game2, studied: end, sums, rated: sums.calls ? game2.at : void 0 });
  for (const card2 of mistakes2.map((puzzle) => cardFor(puzzle, game2))) {
    if (!await cards.getKey(card2.id)) await cards.put(card2);
  }
});
const keepCards = (id, mistakes2) => writeHistory(async ({ cards }) => {
  for (const card2 of await cards.index("game").getAllKeys(id)) {
    if (!mistakes2.has(card2)) await cards.delete(card2);
  }
});
async function gradeGame(transport, saved2, record, signal) {
  const recorded = await askCoach(transport, "/study/game", { record }, signal);
  const { played, date, ...scores2 } = recorded;
  const seat2 = scores2.players.findIndex(({ name: name2 }) => name2 === saved2.me);
  if (!saved2.rules && (seat2 < 0 || !played)) return deleteGame(saved2.id);
  await amend(saved2.id, (game2) => game2.open || game2.stale ? {} : scores2);
  if (!played || seat2 < 0) return;
  const mistakes2 = /* @__PURE__ */ new Set();
  for await (const part of gradeSeat(transport, played, seat2, signal, saved2.studied, saved2.sums)) {
    await saveGrades(saved2.id, part);
    for (const puzzle of part.mistakes) mistakes2.add(cardFor(puzzle, saved2).id);
  }
  if (!saved2.studied) await keepCards(saved2.id, mistakes2);
}
const awaitsBook = (error) => error?.code === "error.book_awaited";
async function gradeAll(transport, signal) {
  await catchUp(transport).catch(ignoreFailure);
  const waiting2 = /* @__PURE__ */ new Map();
  while (!signal.aborted) {
    const unread = await readHistory((store) => latest$2(store, "unread", waiting2.size + 1));
    const game2 = unread.find(({ id }) => !waiting2.has(id));
    if (!game2) break;
    const record = await readHistory((store) => store.get("records", game2.id));
    await gradeGame(transport, game2, record ?? "", signal).catch((error2) => {
      if (awaitsBook(error2)) waiting2.set(game2.id, error2);
      else if (error2.status !== 422 && error2.status !== 413) throw error2;
    });
    if (waiting2.has(game2.id)) continue;
    await amend(game2.id, (now2, stored) => ({ unread: stored === record ? void 0 : now2.unread }));
  }
  const [error] = waiting2.values();
  if (error) throw error;
}
function useGrading() {
  const transport = useTransport();
  const running = _$2(true);
  const grade = (signal) => {
    running.current = true;
    return gradeAll(transport, signal).finally(() => running.current = false);
  };
  const { error, reload } = useLoad(grade, [], (why) => awaitsBook(why) ? BOOK_WAIT : void 0);
  const again = () => running.current || reload();
  const count2 = useHistory((store) => store.countFromIndex("games", "unread")).value;
  y$1(() => {
    if (count2) again();
  }, [!!count2]);
  return { count: count2, error, again };
}
async function refreshReport(transport, rules, signal) {
  const range = IDBKeyRange.bound([rules], [rules, Infinity]);
  const games2 = (await readHistory((store) => latest$2(store, "rated", GAMES_READ, range))).reverse();
  const about2 = games2.map(({ id, studied }) => `${id} ${studied}`).join();
  if ((await readHistory((store) => store.get("reports", rules)))?.about === about2) return;
  const body2 = { rules, games: games2.map(({ sums }) => sums) };
  const report = await askCoach(transport, "/study/report", body2, signal);
  await writeHistory(({ reports }) => reports.put({ report, about: about2 }, rules));
}
const RULES_OF_THUMB = {
  raven: ["believe", "ravens", "leap", "pounce", "stop"],
  dahua: ["believe", "creep", "wait", "limit", "stake"],
  dudo: ["believe", "creep", "pounce"],
  classic: ["believe", "creep", "wait"]
};
function Guide({ game: game2 }) {
  return /* @__PURE__ */ a$2("details", { class: layout.card, open: !LESSONS[game2], children: [
    /* @__PURE__ */ a$2(FoldTitle, { label: t("study.guide"), about: t("study.guide.about") }),
    /* @__PURE__ */ a$2("ol", { class: layout.stack, children: [
      /* @__PURE__ */ a$2("li", { children: [
        /* @__PURE__ */ a$2("h2", { children: t("guide.reckon") }),
        /* @__PURE__ */ a$2("p", { children: t(`guide.reckon.${game2}`) })
      ] }),
      RULES_OF_THUMB[game2]?.map((rule) => /* @__PURE__ */ a$2("li", { children: [
        /* @__PURE__ */ a$2("h2", { children: t(`guide.${rule}`) }),
        /* @__PURE__ */ a$2("p", { children: t(`guide.${rule}.about`) })
      ] }, rule)),
      /* @__PURE__ */ a$2("li", { class: typography.note, children: t("guide.measured") })
    ] })
  ] });
}
function Learn({ game: game2 }) {
  const tool = (name2) => ({
    href: `/${name2}?rules=${game2}`,
    title: t(`study.${name2}`),
    about: t(`study.${name2}.about`)
  });
  return /* @__PURE__ */ a$2("div", { class: layout.tight, children: [
    LESSONS[game2]?.map((topic) => /* @__PURE__ */ a$2(
      Choice,
      {
        href: lessonPath(game2, topic),
        icon: isDone("lesson", game2, topic) ? "check" : "book",
        title: lessonTitle(topic),
        about: t(isDone("lesson", game2, topic) ? "lesson.done" : `lesson.topic.${topic}.about`),
        gold: topic === nextLesson(game2)
      },
      topic
    )),
    /* @__PURE__ */ a$2(Choice, { ...tool("explore"), icon: "eye" }),
    /* @__PURE__ */ a$2(Choice, { ...tool("position"), icon: "die" }),
    /* @__PURE__ */ a$2(Guide, { game: game2 })
  ] });
}
const guesses = "Advice_guesses";
const likely = "Advice_likely";
const css$x = {
  guesses,
  likely
};
const NOTABLE = 1.15;
function OtherCups({ hint: hint2, rules, names }) {
  const look2 = lookOf(rules);
  return /* @__PURE__ */ a$2("section", { class: layout.tight, children: [
    /* @__PURE__ */ a$2("h3", { children: t("coaching.hint.cups") }),
    /* @__PURE__ */ a$2("table", { class: css$x.guesses, children: [
      /* @__PURE__ */ a$2("thead", { children: /* @__PURE__ */ a$2("tr", { children: [
        /* @__PURE__ */ a$2("th", { scope: "col", "aria-label": t("coaching.hint.player") }),
        /* @__PURE__ */ a$2(FaceHeadings, { look: look2 })
      ] }) }),
      /* @__PURE__ */ a$2("tbody", { children: hint2.cups.map(({ seat: seat2, dice: dice2, faces: faces2 }) => /* @__PURE__ */ a$2("tr", { children: [
        /* @__PURE__ */ a$2("th", { scope: "row", children: /* @__PURE__ */ a$2(PlayerTag, { seat: seat2, name: names[seat2] }) }),
        faces2.map((count2, i2) => /* @__PURE__ */ a$2(
          "td",
          {
            class: classes(count2 > NOTABLE * dice2 / FACES.length && css$x.likely),
            style: { "--share": Math.min(2 * count2 / dice2, 1) },
            children: count2.toFixed(1)
          },
          i2
        ))
      ] }, seat2)) })
    ] }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t("coaching.hint.cups.about") })
  ] });
}
function Advice(props) {
  const { hint: hint2 } = props;
  const look2 = lookOf(props.rules);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Speech, { children: [
      /* @__PURE__ */ a$2(Instruction, { children: say(hint2.why) }),
      /* @__PURE__ */ a$2("p", { children: say(hint2.reason) })
    ] }),
    /* @__PURE__ */ a$2(Mix, { mix: hint2.mix, look: look2, mayWait: hint2.silence !== null }),
    /* @__PURE__ */ a$2(Tip, { tip: hint2.tip }),
    hint2.bid && /* @__PURE__ */ a$2("section", { class: layout.tight, children: [
      /* @__PURE__ */ a$2("h3", { children: t("coaching.hint.true", { bid: callInWords(hint2.bid, look2) }) }),
      /* @__PURE__ */ a$2(Meters, { children: [
        /* @__PURE__ */ a$2(Meter, { chance: hint2.true_before ?? 0, children: t("coaching.hint.before") }),
        /* @__PURE__ */ a$2(Meter, { chance: hint2.true_after ?? 0, main: true, children: t("coaching.hint.after") })
      ] })
    ] }),
    hint2.bid && /* @__PURE__ */ a$2(OtherCups, { ...props }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: sentences([t(`coach.source.${hint2.source}`), say(hint2.assumes)]) })
  ] });
}
function inAddress() {
  const { game: game2, hand: hand2, others: others2, calls: calls2, opener, palifico } = readAddress();
  const sizes = others2.length ? others2.map(Number) : [0];
  const seat2 = [0, ...sizes].findIndex((_2, i2) => `${i2}` === opener[0]);
  return { game: game2, hand: hand2, others: sizes, calls: calls2, palifico, opener: seat2 < 0 ? void 0 : seat2 };
}
const change$1 = (changes) => writeAddress({ ...inAddress(), ...changes });
function Cups({ hand: hand2, others: others2, palifico, rules }) {
  const full2 = Number(rules.settings.dice);
  const seat2 = (count2) => Array.from({ length: count2 }, (_2, i2) => others2[i2] ?? 0);
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("h3", { children: t("page.cup") }),
    /* @__PURE__ */ a$2(
      CupEditor,
      {
        hand: hand2,
        size: full2,
        look: lookOf(rules),
        onChange: (hand22) => change$1({ hand: hand22 })
      }
    ),
    rules.max_players > 2 && /* @__PURE__ */ a$2(
      Stepper,
      {
        label: t("study.position.players"),
        value: others2.length + 1,
        range: [2, rules.max_players],
        onChange: (players2) => change$1({ others: seat2(players2 - 1), calls: [], opener: void 0 })
      }
    ),
    rules.loses_dice && others2.map((dice2, i2) => /* @__PURE__ */ a$2(
      Stepper,
      {
        label: t("study.position.dice_of", { name: letterName(i2 + 1) }),
        value: dice2,
        range: [1, full2],
        onChange: (size) => change$1({ others: others2.map((was, j2) => j2 === i2 ? size : was) })
      },
      i2
    )),
    !!rules.settings.palifico && /* @__PURE__ */ a$2(
      Switch,
      {
        label: t("study.position.palifico"),
        on: palifico,
        onChange: (palifico2) => change$1({ palifico: palifico2, calls: [] })
      }
    )
  ] });
}
function KeepButton({ puzzle }) {
  const card2 = cardFor(puzzle, { id: NO_GAME, at: Date.now() });
  const stored = useHistory((store) => store.get("cards", card2.id), [card2.id]).value;
  const kept = stored?.due !== void 0;
  const keep = () => {
    askToPersist();
    writeHistory(({ cards }) => cards.put(card2)).catch(toastError);
  };
  return /* @__PURE__ */ a$2(Button, { small: true, icon: kept ? "check" : "plus", disabled: kept, onClick: keep, children: t(kept ? "study.position.kept" : "study.position.keep") });
}
function OwnCalls({ answer: { spot, own_calls }, rules }) {
  return own_calls.map(({ move, grade, puzzle }) => /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2(Headline, { text: t("study.position.called", { call: callInWords(grade.call, lookOf(rules)) }), children: /* @__PURE__ */ a$2(Verdict, { verdict: grade.verdict }) }),
    /* @__PURE__ */ a$2("p", { children: say(grade.comment) }),
    grade.flagged && /* @__PURE__ */ a$2("p", { children: say(grade.why) }),
    /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      puzzle && /* @__PURE__ */ a$2(KeepButton, { puzzle }),
      /* @__PURE__ */ a$2(
        ExploreButton,
        {
          line: lineOf(
            rules,
            { ...spot, bids: spot.bids.slice(0, move), turn: 0 },
            letterNames(spot)
          )
        }
      )
    ] })
  ] }, move));
}
function Bidding({ game: game2, rules, ...position }) {
  const { calls: calls2, others: others2 } = position;
  const { value: last, error } = useApi("/position", { ...game2, ...position });
  const [adding, setAdding] = s$1();
  const opener = last?.spot.bids[0]?.seat ?? last?.spot.turn ?? 0;
  const fresh = !error && last?.spot.bids.length === calls2.length && (opener === (position.opener ?? opener) || calls2[0]?.includes(":")) && String(last.spot.hand) === String([...position.hand].sort()) && String(last.spot.dice.slice(1)) === String(others2);
  const answer2 = fresh ? last : void 0;
  const names = [0, ...others2].map((_2, seat2) => letterName(seat2));
  const turn2 = answer2?.next.turn ?? null;
  const setCalls = (calls22) => change$1({ calls: calls22, opener: answer2 ? opener : position.opener });
  const addTitle = t(turn2 ? "study.position.add.other" : "study.position.add", {
    name: names[turn2 ?? 0] ?? ""
  });
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("section", { class: layout.card, children: [
      /* @__PURE__ */ a$2(
        Select,
        {
          label: t("study.position.opener"),
          value: position.opener ?? opener,
          choices: [...names.entries()],
          onChange: (opener2) => change$1({ opener: opener2 })
        }
      ),
      answer2 && /* @__PURE__ */ a$2(BidsSoFar, { spot: answer2.spot, rules, names }),
      !calls2.length && /* @__PURE__ */ a$2("p", { class: typography.note, children: t("study.position.calls") }),
      /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
        /* @__PURE__ */ a$2(Button, { disabled: !calls2.length, onClick: () => setCalls(calls2.slice(0, -1)), children: t("study.position.bid_back") }),
        /* @__PURE__ */ a$2(Button, { disabled: turn2 === null, onClick: () => setAdding("on turn"), text: addTitle })
      ] }),
      !!turn2 && !!answer2?.spot.legal.length && /* @__PURE__ */ a$2(Button, { onClick: () => setAdding("cut in"), text: t("study.position.cut_in") })
    ] }),
    answer2 && /* @__PURE__ */ a$2(OwnCalls, { answer: answer2, rules }),
    !!answer2?.hint?.calls.length && /* @__PURE__ */ a$2("section", { class: layout.card, children: [
      /* @__PURE__ */ a$2("h3", { children: t("study.position.now") }),
      /* @__PURE__ */ a$2(Advice, { hint: answer2.hint, rules, names }),
      /* @__PURE__ */ a$2(ExploreButton, { line: lineOf(rules, answer2.spot, names) })
    ] }),
    !answer2 && /* @__PURE__ */ a$2(Pending, { error }),
    adding && answer2 && /* @__PURE__ */ a$2(
      CallSheet,
      {
        title: adding === "cut in" ? t("study.position.cut_in") : addTitle,
        spot: adding === "cut in" ? answer2.spot : answer2.next,
        rules,
        names,
        onCall: (call2) => setCalls([...calls2, adding === "cut in" ? `A: ${call2}` : call2]),
        onClose: () => setAdding(void 0)
      }
    )
  ] });
}
function PositionEditor() {
  const asked = inAddress();
  const { value: answer2, error } = useApi("/rules", asked.game);
  const rules = answer2?.rules;
  const full2 = Number(rules?.settings.dice);
  const sizes = asked.others.map((dice2) => rules?.loses_dice && dice2 <= full2 && dice2 || full2);
  const others2 = sizes.slice(0, (rules?.max_players ?? 2) - 1);
  const position = { ...asked, hand: asked.hand.slice(0, full2), others: others2 };
  const whole = position.hand.length >= (rules?.loses_dice ? 1 : full2);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(
      GameButton,
      {
        game: asked.game,
        rules: error ? void 0 : rules,
        onChange: (game2) => change$1({ game: game2, calls: [], opener: void 0, palifico: false })
      }
    ),
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    rules && /* @__PURE__ */ a$2(Cups, { ...position, rules }),
    rules && whole && /* @__PURE__ */ a$2(Bidding, { ...position, rules }, JSON.stringify(asked.game))
  ] });
}
const rating = "Rating_rating";
const trend = "Rating_trend";
const now = "Rating_now";
const css$w = {
  rating,
  trend,
  now
};
const MARGIN = 100;
const LABEL = 0.13;
const LEVEL_LINE = { stroke: "#6f9c88", "stroke-dasharray": "4 4" };
const RATING_LINE = { fill: "none", stroke: "var(--gold)", "stroke-width": 2.5 };
function RatingFigure({ rating: rating2, level }) {
  return /* @__PURE__ */ a$2("div", { class: css$w.rating, children: [
    /* @__PURE__ */ a$2("p", { children: [
      /* @__PURE__ */ a$2("b", { children: rating2.rating }),
      " ",
      /* @__PURE__ */ a$2("span", { children: `± ${rating2.give_or_take}` })
    ] }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t("study.rating.level", { level: t(`page.bot.${level}`) }) })
  ] });
}
function labelled(levels, y2) {
  let free = 0;
  return Object.entries(levels).sort(([, a2], [, b2]) => b2 - a2).map(([bot, rating2]) => {
    const at = Math.max(y2(rating2), free);
    free = at + LABEL;
    return { bot, rating: rating2, at };
  });
}
function Trend({ trend: trend2, levels }) {
  const drawn = [...trend2.map(({ rating: rating2 }) => rating2), ...Object.values(levels)];
  const [top2, bottom] = [Math.max(...drawn) + MARGIN, Math.min(...drawn) - 2 * MARGIN];
  const y2 = (rating2) => Math.min(Math.max((top2 - rating2) / (top2 - bottom), 0), 1);
  const points2 = trend2.length === 1 ? [...trend2, ...trend2] : trend2;
  const line2 = (side2) => points2.map((p2, i2) => `${i2 / (points2.length - 1)},${y2(p2.rating + side2 * p2.give_or_take)}`);
  const margin = [...line2(1), ...line2(-1).reverse()].join(" ");
  const now2 = trend2[trend2.length - 1];
  return /* @__PURE__ */ a$2("div", { class: css$w.trend, children: [
    /* @__PURE__ */ a$2("div", { "aria-hidden": "true", children: [
      /* @__PURE__ */ a$2("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true", children: [
        /* @__PURE__ */ a$2("polygon", { points: margin, fill: "rgb(239 196 105 / 18%)" }),
        Object.entries(levels).map(([bot, rating2]) => /* @__PURE__ */ a$2("line", { x2: "1", y1: y2(rating2), y2: y2(rating2), ...LEVEL_LINE }, bot)),
        /* @__PURE__ */ a$2("polyline", { points: line2(0).join(" "), ...RATING_LINE })
      ] }),
      now2 && /* @__PURE__ */ a$2("span", { class: css$w.now, style: { "--y": y2(now2.rating) } })
    ] }),
    /* @__PURE__ */ a$2("ul", { "aria-label": t("study.rating.levels"), children: labelled(levels, y2).map(({ bot, rating: rating2, at }) => /* @__PURE__ */ a$2("li", { style: { "--y": at }, children: [
      t(`page.bot.${bot}`),
      " ",
      /* @__PURE__ */ a$2("b", { children: rating2 })
    ] }, bot)) })
  ] });
}
const habit = "Progress_habit";
const css$v = {
  habit
};
function change({ trend: trend2 }) {
  const [first, last] = [trend2[0], trend2[trend2.length - 1]];
  if (!first || !last || first === last) return "";
  const points2 = Math.abs(last.rating - first.rating);
  const clear = points2 > Math.max(first.give_or_take, last.give_or_take);
  const way2 = !clear ? "level" : last.rating > first.rating ? "up" : "down";
  return t(`study.trend.${way2}`, { points: points2, count: trend2.length - 1 });
}
function HabitRow({ name: name2, share, strong, leaning }) {
  return /* @__PURE__ */ a$2("li", { class: css$v.habit, children: [
    /* @__PURE__ */ a$2("p", { class: layout.line, children: [
      /* @__PURE__ */ a$2("b", { children: t(`habit.${name2}`) }),
      leaning && /* @__PURE__ */ a$2("em", { class: typography.tag, children: t(`study.habit.${leaning}`) })
    ] }),
    /* @__PURE__ */ a$2(Meters, { children: [
      /* @__PURE__ */ a$2(Meter, { chance: share, main: true, children: t("study.you") }),
      /* @__PURE__ */ a$2(Meter, { chance: strong, children: t("study.habit.strong") })
    ] })
  ] });
}
function Habits({ habits, costliest }) {
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("h3", { children: t("study.habits") }),
    /* @__PURE__ */ a$2(Speech, { children: costliest ? /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2(Instruction, { children: t("study.habit.costliest") }),
      /* @__PURE__ */ a$2("p", { children: t(`habit.${costliest.name}.${costliest.leaning}`) }),
      /* @__PURE__ */ a$2("small", { children: t("study.habit.cost", { cost: costliest.cost.toFixed(1) }) })
    ] }) : /* @__PURE__ */ a$2("p", { children: t("study.habit.none") }) }),
    /* @__PURE__ */ a$2("ul", { class: layout.stack, children: habits.map((habit2) => /* @__PURE__ */ a$2(HabitRow, { ...habit2 }, habit2.name)) }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t("study.habits.about") })
  ] });
}
function NotYet({ calls: calls2, calls_to_go }) {
  const total2 = calls2 + calls_to_go;
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("p", { children: t("study.rating.none", { count: calls_to_go }) }),
    /* @__PURE__ */ a$2(Meters, { children: /* @__PURE__ */ a$2(Meter, { chance: calls2 / total2, main: true, children: t("study.rating.progress", { done: calls2, total: total2 }) }) })
  ] });
}
function Rated(report) {
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(RatingFigure, { rating: report.rating, level: report.level }),
    report.meaning && /* @__PURE__ */ a$2("p", { children: say(report.meaning) }),
    /* @__PURE__ */ a$2(Trend, { ...report }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: change(report) }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t("study.rating.about", { count: report.rating.calls }) })
  ] });
}
function Progress({ game: rules }) {
  const { value: found2, error } = useHistory(async (store) => ({
    report: (await store.get("reports", rules))?.report,
    // Cheap counts that change whenever the report would.
    games: `${await store.count("games")} ${await store.countFromIndex("games", "unread")}`
  }));
  const transport = useTransport();
  const refreshed = useLoad(
    async (signal) => found2 && refreshReport(transport, rules, signal),
    [found2?.games]
  );
  const failed2 = error ?? refreshed.error;
  const report = found2?.report;
  if (!report) return /* @__PURE__ */ a$2(Pending, { error: failed2 });
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(ErrorMessage, { error: failed2 }),
    /* @__PURE__ */ a$2("section", { class: layout.card, children: [
      /* @__PURE__ */ a$2("h3", { children: t("study.progress") }),
      report.rating ? /* @__PURE__ */ a$2(Rated, { ...report, rating: report.rating }) : /* @__PURE__ */ a$2(NotYet, { ...report })
    ] }),
    report.habits.length > 0 && /* @__PURE__ */ a$2(Habits, { ...report })
  ] });
}
const nav = "StudyPage_nav";
const here = "StudyPage_here";
const css$u = {
  nav,
  here
};
const TABS$1 = { lesson: Learn, drills: Drills, games: Games, progress: Progress };
const TOOLS = { explore: ExplorerPage, position: PositionEditor };
const STUDY_PARTS = Object.keys({ ...TABS$1, ...TOOLS });
function useHasStudy() {
  const { value, error } = useHistory(
    async (store) => !!(await store.count("games") || await store.count("cards"))
  );
  return done.value.length > 0 || (error ? false : value);
}
function Grading() {
  const { count: count2, error, again } = useGrading();
  if (!count2) return null;
  return /* @__PURE__ */ a$2("div", { class: layout.foot, children: error ? /* @__PURE__ */ a$2(Pending, { error, onRetry: again }) : /* @__PURE__ */ a$2("p", { class: classes(typography.note, typography.centred), role: "status", children: t("study.reading", { count: count2 }) }) });
}
function Tab({ part, game: game2 }) {
  const hasStudy = useHasStudy();
  if (hasStudy === void 0) return null;
  const newcomer = part === "lesson" && !hasStudy;
  const Screen = TABS$1[part];
  return /* @__PURE__ */ a$2(Page, { title: t(newcomer ? "page.lesson" : "study.title"), children: [
    !newcomer && /* @__PURE__ */ a$2("nav", { class: css$u.nav, "aria-label": t("study.title"), children: Object.keys(TABS$1).map((tab) => /* @__PURE__ */ a$2(
      LinkButton,
      {
        href: `/${tab}`,
        replace: true,
        small: true,
        class: classes(tab === part && css$u.here),
        children: t(`study.${tab}`)
      },
      tab
    )) }),
    part !== "games" && /* @__PURE__ */ a$2(
      Select,
      {
        label: t("study.my_game"),
        value: game2,
        choices: PRESETS.map((name2) => [name2, t(`preset.${name2}`)]),
        onChange: (name2) => chosenGame.value = name2
      }
    ),
    /* @__PURE__ */ a$2(Screen, { game: game2 }, part === "games" || game2),
    newcomer && /* @__PURE__ */ a$2(LinkButton, { href: "/games", replace: true, kind: "quiet", small: true, text: t("study.bring") }),
    /* @__PURE__ */ a$2(Grading, {})
  ] });
}
function StudyPage() {
  const mine = useMyGame()?.game;
  const { pathname, searchParams } = address$1.value;
  const part = pathname.split("/")[1] ?? "";
  if (part in TOOLS) {
    const Tool = TOOLS[part];
    return /* @__PURE__ */ a$2(Page, { title: t(`study.${part}`), from: "/lesson", children: /* @__PURE__ */ a$2(Tool, {}) });
  }
  const asked = PRESETS.find((name2) => name2 === searchParams.get("game"));
  const topic = LESSONS[asked ?? ""]?.find(
    (name2) => name2 === (searchParams.get("topic") ?? "first")
  );
  if (part === "lesson" && asked && topic) {
    return /* @__PURE__ */ a$2(GuidedRound, { game: asked, topic }, asked + topic);
  }
  if (!mine) return null;
  const set = searchParams.get("set") ?? "";
  if (part === "drills" && ["daily", "mistakes", ...THEMES].includes(set)) {
    return /* @__PURE__ */ a$2(Drill, { name: set, game: asked ?? mine }, set === "daily" ? today.value : set);
  }
  return /* @__PURE__ */ a$2(Tab, { part, game: mine });
}
const avatar$3 = "Avatar_avatar";
const css$t = {
  avatar: avatar$3
};
function Avatar(props) {
  return /* @__PURE__ */ a$2("span", { class: classes(css$t.avatar, props.class), children: [
    /* @__PURE__ */ a$2(Cup, { player: props.seat }),
    /* @__PURE__ */ a$2(Portrait, { character: props.character })
  ] });
}
const long = "Standings_long";
const avatar$2 = "Standings_avatar";
const standings = "Standings_standings";
const score = "Standings_score";
const css$s = {
  long,
  avatar: avatar$2,
  standings,
  score
};
const ICONS = { dice: "die", lives: "heart", tally: "drop", match: "star" };
const UNITS = ["sips", "points", "push-ups"];
const countsPenalties = (rules) => scoringOf(rules) === "tally";
function pointsInWords(rules, unit, count2) {
  if (knocksOut(rules))
    return t(rules.loses_dice ? "page.dice_left" : "page.lives_left", { count: count2 });
  if (!countsPenalties(rules)) return t("page.wins", { count: count2 });
  if (!unit) return t("penalties", { count: count2 });
  return t(UNITS.includes(unit) ? `unit.${unit}` : "unit.own", { count: count2, unit });
}
function stateOf({ rules, phase }, seat2) {
  if (seat2.left) return t("page.state.left");
  if (seat2.resigned) return t("page.state.resigned");
  if (knocksOut(rules) && phase !== "lobby" && !seat2.points) return t("page.state.out");
  if (seat2.sitting_out && (!seat2.dice || phase !== "bidding")) return t("page.state.sitting_out");
  if (seat2.stand_in) return t("page.state.stand_in");
  if (!seat2.present || seat2.idle) return t("page.state.away");
  return phase === "bidding" && !seat2.dice ? t("page.state.next_round") : void 0;
}
function SeatPlate({ view, ...props }) {
  const { rules, options } = view;
  const points2 = view.seats[props.seat]?.points ?? 0;
  return /* @__PURE__ */ a$2(
    Plate,
    {
      ...props,
      icon: ICONS[scoringOf(rules)],
      points: points2,
      pointsInWords: pointsInWords(rules, options.unit, points2)
    }
  );
}
function Ranking(props) {
  const { rows, rules, unit, current: current2 } = props;
  const long2 = rows.length > 8;
  return /* @__PURE__ */ a$2("ol", { class: classes(layout.list, css$s.standings, long2 && css$s.long), "data-roster": current2, children: rows.map((row2) => /* @__PURE__ */ a$2("li", { children: [
    /* @__PURE__ */ a$2("span", { class: typography.rank, children: row2.rank }),
    /* @__PURE__ */ a$2(Avatar, { class: css$s.avatar, seat: row2.seat, character: row2.character }),
    /* @__PURE__ */ a$2("span", { class: typography.who, children: [
      /* @__PURE__ */ a$2(Name, { seat: row2.seat, name: labelOf$1(row2) }),
      /* @__PURE__ */ a$2("small", { children: row2.state })
    ] }),
    /* @__PURE__ */ a$2("span", { class: classes(typography.score, css$s.score), children: [
      /* @__PURE__ */ a$2("b", { children: pointsInWords(rules, unit, row2.points) }),
      countsPenalties(rules) && /* @__PURE__ */ a$2("small", { children: t("page.played", { count: row2.played }) })
    ] })
  ] }, row2.id)) });
}
function Standings({ view, most }) {
  const last = view.last_game;
  if (last && view.phase === "over" && last.game !== view.game) {
    return /* @__PURE__ */ a$2(Ranking, { rows: last.standings.slice(0, most), rules: last.rules, unit: view.options.unit });
  }
  const rows = view.seats.map((seat2, index) => ({ ...seat2, seat: index, state: stateOf(view, seat2) })).sort((a2, b2) => Number(a2.left) - Number(b2.left) || a2.rank - b2.rank).slice(0, most).sort((a2, b2) => a2.rank - b2.rank);
  return /* @__PURE__ */ a$2(Ranking, { rows, rules: view.rules, unit: view.options.unit, current: true });
}
const CLOCKS = [15, 30, 60, 120];
const OWN_WORD = null;
const clockInWords = (seconds) => t(seconds ? "page.seconds" : "page.off", { seconds });
function optionsInWords({ aloud: aloud2, hints, clock, locked }) {
  return [
    aloud2 && t("page.option.aloud"),
    hints && t("page.option.hints"),
    clock && t("page.option.clock.on", { seconds: clock }),
    locked && t("page.option.locked.on")
  ].flatMap((words) => words || []);
}
function Options({ table, view }) {
  const { options } = view;
  const [typing, setTyping] = s$1(false);
  const amend2 = async (changed2) => {
    const done2 = await table.enqueue((now2) => ({ type: "options", ...changed2(now2.options) }));
    if (done2) saveSetup(setupOf(table.view ?? view));
  };
  const change2 = (changed2) => amend2(() => changed2);
  const toggle = (name2) => /* @__PURE__ */ a$2(
    Switch,
    {
      label: t(`page.option.${name2}`),
      about: t(`page.option.${name2}.about`),
      on: options[name2],
      onChange: () => amend2((now2) => ({ [name2]: !now2[name2] }))
    }
  );
  const clocks = [.../* @__PURE__ */ new Set([0, ...CLOCKS, options.clock])].sort((a2, b2) => a2 - b2);
  const ownWord = typing || !["", ...UNITS].includes(options.unit);
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("h2", { children: t("page.options") }),
    toggle("aloud"),
    toggle("hints"),
    table.transport.canInvite && toggle("locked"),
    /* @__PURE__ */ a$2(
      Select,
      {
        label: t("page.option.clock"),
        value: options.clock,
        choices: clocks.map((seconds) => [seconds, clockInWords(seconds)]),
        onChange: (clock) => change2({ clock })
      }
    ),
    countsPenalties(view.rules) && /* @__PURE__ */ a$2(
      Select,
      {
        label: t("page.option.unit"),
        value: ownWord ? OWN_WORD : options.unit,
        choices: [
          ["", t("page.unit.neutral")],
          ...UNITS.map((unit) => [unit, t(`page.unit.${unit}`)]),
          [OWN_WORD, t("page.unit.own")]
        ],
        onChange: (unit) => {
          setTyping(unit === OWN_WORD);
          if (unit !== OWN_WORD) change2({ unit });
        }
      }
    ),
    countsPenalties(view.rules) && ownWord && /* @__PURE__ */ a$2(
      "input",
      {
        "aria-label": t("page.unit.own"),
        placeholder: t("page.unit.example"),
        defaultValue: UNITS.includes(options.unit) ? "" : options.unit,
        onChange: (event) => change2({ unit: event.currentTarget.value })
      },
      options.unit
    )
  ] });
}
const choice = "RelayChoice_choice";
const css$r = {
  choice
};
function RelayChoice() {
  return /* @__PURE__ */ a$2("details", { class: classes(layout.card, css$r.choice), children: [
    /* @__PURE__ */ a$2(FoldTitle, { label: t("relay.own"), about: ownBroker.value || t("relay.own.none") }),
    /* @__PURE__ */ a$2("div", { class: layout.tight, children: [
      /* @__PURE__ */ a$2("p", { class: typography.note, children: t("relay.own.about") }),
      /* @__PURE__ */ a$2(Field, { label: t("relay.own.address"), children: /* @__PURE__ */ a$2(
        "input",
        {
          inputMode: "url",
          placeholder: "wss://",
          autocomplete: "off",
          autocapitalize: "off",
          spellcheck: false,
          value: ownBroker.value,
          onInput: (event) => ownBroker.value = event.currentTarget.value
        }
      ) })
    ] })
  ] });
}
function HostSheet({ setup, alone, onClose }) {
  const transport = useTransport();
  const [name2, setName] = s$1(myName.value);
  const [onePhone, setOnePhone] = s$1(!!alone);
  const draft = useDraft({ rules: setup.rules, settings: setup.settings });
  const task = useTask();
  const { options } = setup;
  const [firstTime] = s$1(!hasHosted.peek());
  const relayed = !!transport.prepareToShare && !onePhone;
  const host = () => task.run(async () => {
    const here2 = whileHere();
    const game2 = await draft.settled();
    const share = relayed ? await transport.prepareToShare?.() : void 0;
    if (here2.aborted) return;
    await openTable$1(transport, name2, game2, [{ type: "options", ...options }], share);
    myName.value = name2;
    chosenGame.value = game2.rules;
    if (!alone) saveSetup({ ...game2, options });
  });
  return /* @__PURE__ */ a$2(Sheet, { title: t(alone ? "page.house_rules" : "relay.host"), onClose, children: /* @__PURE__ */ a$2(Form, { onSubmit: host, children: [
    relayed && busyTable.value && /* @__PURE__ */ a$2(Warning, { children: t("relay.busy.warning") }),
    /* @__PURE__ */ a$2(NameField, { value: name2, onInput: setName }),
    transport.prepareToShare && !alone && /* @__PURE__ */ a$2(
      Switch,
      {
        label: t("app.one_phone"),
        about: t("app.one_phone.about"),
        on: onePhone,
        onChange: setOnePhone
      }
    ),
    /* @__PURE__ */ a$2(RulesForm, { draft, unfolded: alone }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: optionsInWords(options).join(" · ") }),
    relayed && /* @__PURE__ */ a$2(RelayChoice, {}),
    /* @__PURE__ */ a$2("div", { class: layout.foot, children: [
      relayed && firstTime && /* @__PURE__ */ a$2("p", { class: typography.note, children: t("relay.about") }),
      alone && /* @__PURE__ */ a$2("p", { class: typography.note, children: t("solo.add_bots") }),
      /* @__PURE__ */ a$2(Submit, { task, text: t("page.open_table") })
    ] })
  ] }) });
}
const APP_LINK = /https?:\/\/[!-"$-~]+#\/t\/([A-Z]+)\/[\w-]+/;
const LINK = /(https?:\/\/)?([a-z\d.:[\]-]+)((?:\/[\w.~%-]+)*?\/t\/([a-z\d]+))/i;
function tableIn(typed) {
  const [appLink, appCode] = APP_LINK.exec(typed) ?? [];
  if (appCode) return { code: appCode, link: appLink };
  const [, scheme = "http://", host, path, code2] = LINK.exec(typed.normalize("NFKC")) ?? [];
  if (code2) return { code: normalizeCode(code2), link: `${scheme}${host}${path}` };
  return /^[A-Z\d]+$/.test(normalizeCode(typed)) ? { code: normalizeCode(typed) } : void 0;
}
async function goToTable(transport, typed) {
  const { code: code2, link } = tableIn(typed) ?? {};
  if (!transport.canFindTables) {
    if (link) return location.assign(link);
    throw new ApiError(422, "app.join.no_link");
  }
  if (!code2) throw new ApiError(422, "app.join.no_code");
  const signal = whileHere();
  try {
    await request(transport, `/tables/${code2}`, { signal });
    go(`/t/${code2}`);
  } catch (error) {
    if (signal.aborted) return;
    if (!link || new URL(link).host === location.host) throw error;
    location.assign(link);
  }
}
function JoinByCode() {
  const transport = useTransport();
  const byCode = transport.canFindTables;
  const [typed, setTyped] = s$1("");
  const task = useTask();
  return /* @__PURE__ */ a$2(Form, { onSubmit: () => task.run(() => goToTable(transport, typed)), children: [
    /* @__PURE__ */ a$2(Field, { label: t(byCode ? "page.code" : "app.join.link"), children: /* @__PURE__ */ a$2(
      "input",
      {
        class: classes(byCode && !typed.includes("/") && typography.code),
        required: true,
        pattern: ".*[^\\s\\-].*",
        "data-first": true,
        autocomplete: "off",
        autocapitalize: byCode ? "characters" : "off",
        spellcheck: false,
        enterkeyhint: "go",
        value: typed,
        onInput: (event) => setTyped(event.currentTarget.value)
      }
    ) }),
    /* @__PURE__ */ a$2(Submit, { task, text: t("page.find_table") })
  ] });
}
const logo$2 = "Logo_logo";
const picture = "Logo_picture";
const cup = "Logo_cup";
const four = "Logo_four";
const raven = "Logo_raven";
const css$q = {
  logo: logo$2,
  picture,
  cup,
  four,
  raven
};
function Logo(props) {
  return /* @__PURE__ */ a$2("div", { class: classes(layout.line, css$q.logo, props.class), children: [
    /* @__PURE__ */ a$2("span", { class: css$q.picture, children: [
      /* @__PURE__ */ a$2(Cup, { class: css$q.cup }),
      /* @__PURE__ */ a$2(Die, { face: 4, look: "chinese", class: css$q.four }),
      /* @__PURE__ */ a$2(Die, { face: 1, look: "raven", class: css$q.raven })
    ] }),
    /* @__PURE__ */ a$2("div", { children: [
      /* @__PURE__ */ a$2("h1", { children: "Dicecup" }),
      /* @__PURE__ */ a$2("p", { children: t("page.tagline") })
    ] })
  ] });
}
function PlayAgain({ game: game2, gold: gold2 }) {
  const transport = useTransport();
  const { busy: busy2, error, run } = useTask();
  const rung = opponent$1.value === LADDER ? nextRung(game2) : void 0;
  const place = { number: Math.min(climbed(game2) + 1, RUNGS.length), all: RUNGS.length };
  const level = t(`page.bot.${opponent$1.value}`);
  const about2 = [
    t(`preset.${game2}`),
    rung ? t("ladder.place", place) : seatsInWords(seatsFor(game2))
  ];
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(
      Choice,
      {
        title: rung ? rungInWords(rung) : t("solo.play_level", { level }),
        about: busy2 ? t("page.starting") : about2.join(" · "),
        icon: rung ? void 0 : "bot",
        ...{ gold: gold2, busy: busy2 },
        onClick: () => run(() => playAsChosen(transport, game2)),
        children: rung && /* @__PURE__ */ a$2(Portrait, { character: rung.character })
      }
    ),
    /* @__PURE__ */ a$2(ErrorMessage, { error })
  ] });
}
async function unfinished(store, code2 = "") {
  const [[open2], table] = await Promise.all([latest$2(store, "open", 1), store.get("tables", code2)]);
  const id = Object.values(table?.games ?? {}).pop();
  const over2 = !!id && !table?.lobby && !(await store.get("games", id))?.open;
  const [last] = await latest$2(store, "at", 1);
  return { open: open2, over: over2, isLast: open2?.id === last?.id };
}
function Returning({ game: game2 }) {
  const transport = useTransport();
  const code2 = lastTable();
  const { value: found2, error } = useHistory((store) => unfinished(store, code2), [code2]);
  y$1(() => {
    catchUp(transport).catch(ignoreFailure);
  }, []);
  if (!(found2 || error)) return null;
  const open2 = found2?.open;
  const alone = found2?.isLast && open2?.players.filter(({ bot }) => !bot).length === 1;
  return /* @__PURE__ */ a$2($, { children: [
    open2 && /* @__PURE__ */ a$2(GameRow, { game: open2, onClick: () => resume(open2) }),
    code2 && !found2?.over && code2 !== open2?.table?.code && /* @__PURE__ */ a$2(LinkButton, { href: `/t/${code2}`, children: [
      t("page.table.back", { code: code2 }),
      /* @__PURE__ */ a$2(Icon, { name: "next" })
    ] }),
    game2 && !(alone && open2?.rules === game2) && /* @__PURE__ */ a$2(PlayAgain, { game: game2, gold: !open2 })
  ] });
}
const opponent = "SoloSheet_opponent";
const ladder = "SoloSheet_ladder";
const next = "SoloSheet_next";
const later = "SoloSheet_later";
const start = "SoloSheet_start";
const css$p = {
  opponent,
  ladder,
  next,
  later,
  start
};
const SEATS = [2, 3, 4, 6];
function Ladder({ game: game2 }) {
  const beaten = climbed(game2);
  const about2 = beaten === RUNGS.length ? "top" : game2 === "dahua" ? "tally" : "about";
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(
      "div",
      {
        class: css$p.ladder,
        role: "img",
        "aria-label": t("ladder.beaten", { count: beaten, all: RUNGS.length }),
        children: RUNGS.map(({ character }, i2) => /* @__PURE__ */ a$2("span", { class: classes(i2 === beaten && css$p.next, i2 > beaten && css$p.later), children: /* @__PURE__ */ a$2(Portrait, { character }) }, character))
      }
    ),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t(`ladder.${about2}`, { limit: PENALTY_LIMIT }) })
  ] });
}
function Level({ game: game2 }) {
  return /* @__PURE__ */ a$2($, { children: [
    game2 !== "raven" && /* @__PURE__ */ a$2(
      Segments,
      {
        label: t("app.seats"),
        value: soloSeats.value,
        choices: SEATS.map((count2) => [count2, seatsInWords(count2)]),
        onChange: (count2) => soloSeats.value = count2
      }
    ),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t(`page.bot.${opponent$1.value}.about`) })
  ] });
}
function Start({ game: game2, onHouseRules }) {
  const transport = useTransport();
  const { busy: busy2, error, run } = useTask();
  const text = opponent$1.value === LADDER ? rungInWords(nextRung(game2)) : t("solo.start");
  return /* @__PURE__ */ a$2(SheetFoot, { children: [
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    /* @__PURE__ */ a$2("div", { class: layout.beside, children: [
      /* @__PURE__ */ a$2(Button, { small: true, onClick: onHouseRules, text: t("page.house_rules") }),
      /* @__PURE__ */ a$2(
        Button,
        {
          kind: "gold",
          class: css$p.start,
          busy: busy2,
          onClick: () => run(() => playAsChosen(transport, game2)),
          children: busy2 ? t("page.starting") : text
        }
      )
    ] })
  ] });
}
function SoloSheet({
  game: game2,
  onClose,
  onHouseRules
}) {
  return /* @__PURE__ */ a$2(Sheet, { title: t("page.solo"), onClose, children: [
    /* @__PURE__ */ a$2(Presets, { chosen: game2, onPick: ({ name: name2 }) => chosenGame.value = name2 }),
    /* @__PURE__ */ a$2("div", { class: classes(layout.tight, css$p.opponent), children: [
      /* @__PURE__ */ a$2(
        Segments,
        {
          label: t("page.solo.level"),
          value: opponent$1.value,
          choices: [[LADDER, t("ladder.title")], ...botChoices()],
          onChange: (bot) => opponent$1.value = bot
        }
      ),
      opponent$1.value === LADDER ? /* @__PURE__ */ a$2(Ladder, { game: game2 }) : /* @__PURE__ */ a$2(Level, { game: game2 })
    ] }),
    /* @__PURE__ */ a$2(
      Start,
      {
        game: game2,
        onHouseRules
      },
      `${game2} ${opponent$1.value} ${soloSeats.value}`
    )
  ] });
}
const home = "Home_home";
const ways = "Home_ways";
const openTable = "Home_openTable";
const logo$1 = "Home_logo";
const css$o = {
  home,
  ways,
  openTable,
  logo: logo$1
};
function OpenTables() {
  const tables = useApi("/tables", void 0, { every: 3e3 }).value ?? [];
  const mine = lastTable();
  return /* @__PURE__ */ a$2($, { children: tables.map(({ code: code2, host, rules, players: players2 }, i2) => /* @__PURE__ */ a$2(LinkButton, { href: `/t/${code2}`, kind: "gold", class: css$o.openTable, children: [
    /* @__PURE__ */ a$2(Cup, { player: i2 }),
    /* @__PURE__ */ a$2("span", { class: typography.who, children: [
      /* @__PURE__ */ a$2("b", { children: t(code2 === mine ? "page.table.back" : "page.table.join", { code: code2, name: host }) }),
      /* @__PURE__ */ a$2("small", { children: `${t(`preset.${rules}`)} · ${t("page.seated", { count: players2 })}` })
    ] }),
    /* @__PURE__ */ a$2(Icon, { name: "next" })
  ] }, code2)) });
}
function StudyOrLearn() {
  const [hasStudy, count2] = [useHasStudy(), dailyStreak()];
  return /* @__PURE__ */ a$2(LinkButton, { href: hasStudy ? "/drills" : "/lesson", icon: "book", children: [
    hasStudy !== void 0 && t(hasStudy ? "study.title" : "page.lesson"),
    count2 > 0 && /* @__PURE__ */ a$2("small", { children: t("drill.streak", { count: count2 }) })
  ] });
}
function Home({ alerts, status: status2 }) {
  const transport = useTransport();
  const mine = useMyGame();
  const known = mine?.known ? mine.game : void 0;
  const [solo, setSolo] = s$1(false);
  const [hosting, setHosting] = s$1(() => {
    const setup = setupIn(address$1.value.searchParams);
    return setup && { setup };
  });
  const houseRules = (rules) => {
    const saved2 = savedSetup();
    const settings = saved2.rules === rules ? saved2.settings : {};
    setHosting({ setup: { rules, settings, options: {} }, alone: true });
  };
  return /* @__PURE__ */ a$2("div", { class: classes(layout.page, css$o.home), children: [
    /* @__PURE__ */ a$2("header", { children: /* @__PURE__ */ a$2(Logo, { class: css$o.logo }) }),
    /* @__PURE__ */ a$2("main", { class: layout.tight, children: [
      alerts,
      transport.canFindTables && /* @__PURE__ */ a$2(OpenTables, {}),
      busyTable.value && /* @__PURE__ */ a$2(
        LinkButton,
        {
          href: `/t/${busyTable.value}`,
          kind: "gold",
          icon: "phone",
          text: t("relay.busy")
        }
      ),
      /* @__PURE__ */ a$2(Returning, { game: known }),
      /* @__PURE__ */ a$2("div", { class: css$o.ways, children: [
        /* @__PURE__ */ a$2(
          Button,
          {
            icon: "smile",
            onClick: () => setHosting({ setup: savedSetup(known) }),
            text: t("relay.host")
          }
        ),
        /* @__PURE__ */ a$2(Button, { icon: "bot", onClick: () => setSolo(true), text: t("page.solo") }),
        /* @__PURE__ */ a$2(LinkButton, { href: "/cup", children: [
          /* @__PURE__ */ a$2(Cup, {}),
          t("app.cup")
        ] }),
        /* @__PURE__ */ a$2(StudyOrLearn, {})
      ] })
    ] }),
    /* @__PURE__ */ a$2("footer", { children: [
      /* @__PURE__ */ a$2(
        SheetButton,
        {
          kind: "quiet",
          small: true,
          icon: "link",
          title: t(transport.canFindTables ? "page.join_by_code" : "app.join"),
          children: /* @__PURE__ */ a$2(JoinByCode, {})
        }
      ),
      /* @__PURE__ */ a$2(LanguagePicker, {}),
      status2
    ] }),
    solo && mine && /* @__PURE__ */ a$2(
      SoloSheet,
      {
        game: mine.game,
        onClose: () => setSolo(false),
        onHouseRules: () => houseRules(mine.game)
      }
    ),
    hosting && /* @__PURE__ */ a$2(HostSheet, { ...hosting, onClose: () => setHosting(void 0) })
  ] });
}
function playerBefore(seat2, players2, direction2) {
  return players2[(players2.indexOf(seat2) - direction2 + players2.length) % players2.length] ?? seat2;
}
function blankEntry(caller2, players2, view) {
  const bids2 = [{ bidder: playerBefore(caller2, players2, view.direction), wild: true }];
  return { caller: caller2, bids: bids2, exact: false, bounces: 0, cutIn: false, doubles: 0, surrendered: false };
}
function entryOf(said2) {
  const entered = (bidder, call2, wild2) => {
    const { face: face2, count: count2, zhai: zhai2 } = readBid(call2) ?? {};
    return { bidder, face: face2, count: count2, wild: wild2 && !zhai2 };
  };
  const earlier = said2.earlier.map(({ seat: seat2, call: call2 }) => entered(seat2, call2, true)).reverse();
  return {
    caller: said2.caller,
    bids: [entered(said2.bidder, said2.bid, said2.wild), ...earlier],
    named: stakeOf(said2.call) || 1,
    exact: said2.call === "exact",
    bounces: said2.bounces,
    cutIn: said2.cut_in,
    doubles: said2.answers.filter((answer2) => answer2 === "double").length,
    surrendered: said2.answers.includes("surrender")
  };
}
const isComplete = (entry2) => entry2.bids.every((bid2) => bid2.face && bid2.count);
function stakeFor(entry2, named2) {
  const stake2 = grownStake(named2, entry2.bounces, entry2.cutIn, entry2.doubles);
  if (!entry2.surrendered) return stake2;
  return stake2 > 1 ? Math.ceil(stake2 / 2) : void 0;
}
function commandFor(entry2, stake2, zhai2) {
  const [standing2, ...earlier] = entry2.bids;
  const call2 = ({ count: count2, face: face2, wild: wild2 }) => `${count2}x${face2}${zhai2 && !wild2 ? "z" : ""}`;
  return {
    bid: call2(standing2),
    bidder: standing2.bidder,
    wild: standing2.wild,
    caller: entry2.caller,
    call: entry2.exact ? "exact" : challengeFor(stake2, entry2.bids.length),
    earlier: earlier.map((bid2) => ({ seat: bid2.bidder, call: call2(bid2) })).reverse(),
    bounces: entry2.bounces,
    cut_in: entry2.cutIn,
    answers: [...Array(entry2.doubles).fill("double"), ...entry2.surrendered ? ["surrender"] : []]
  };
}
function growthInWords({ call: call2, bounces, cut_in }) {
  const steps2 = [bounces && t("stake.bounces", { count: bounces }), cut_in && t("stake.cut_in")];
  const said2 = listing(steps2.flatMap((step2) => step2 || []));
  return said2 ? [t("stake.grew", { named: stakeOf(call2), steps: said2 })] : [];
}
function claimInWords(view, claim) {
  const look2 = lookOf(view.rules);
  const bids2 = [...claim.earlier, { seat: claim.bidder, call: claim.bid }];
  const [challenge2, ...answers2] = challengeInWords(claim, namesOf(view), look2);
  const said2 = [
    ...bids2.map(({ seat: seat2, call: call2 }) => moveInWords(nameOf(view, seat2), call2, look2)),
    challenge2,
    ...growthInWords(claim),
    ...answers2
  ];
  if (view.rules.settings.wilds === "until_bid") said2.push(t(onesInWords(view, claim.wild)));
  if (claim.at_stake !== (stakeOf(challengeOf(claim)) || 1)) {
    said2.push(t("aloud.at_stake", { stake: claim.at_stake }));
  }
  return sentences(said2);
}
function onesInWords({ rules }, wild2) {
  if (rules.settings.wilds === "zhai" && !wild2) return "aloud.zhai";
  return `aloud.${wild2 ? "wild" : "plain"}.${rules.ravens ? "ravens" : "ones"}`;
}
const ones = "BidFields_ones";
const counts = "BidFields_counts";
const css$n = {
  ones,
  counts
};
const CELLS = 12;
function Counts(props) {
  const { dice: dice2, chosen } = props;
  const shown2 = dice2 > CELLS ? CELLS - 2 : dice2;
  const within = (first2) => Math.max(1, Math.min(first2, dice2 - shown2 + 1));
  const [first, setFirst] = s$1(() => within((chosen ?? Math.round(dice2 / 3)) - 4));
  const pager = (by, icon2, code2) => shown2 < dice2 && /* @__PURE__ */ a$2(
    IconButton,
    {
      kind: "quiet",
      icon: icon2,
      label: t(code2),
      disabled: within(first + by) === first,
      onClick: () => setFirst(within(first + by))
    }
  );
  return /* @__PURE__ */ a$2("fieldset", { class: css$n.counts, "aria-label": t("page.bid.count"), children: [
    pager(-shown2, "minus", "aloud.counts.lower"),
    Array.from({ length: shown2 }, (_2, i2) => first + i2).map((count2) => /* @__PURE__ */ a$2(CountButton, { pressed: count2 === chosen, onClick: () => props.onPick(count2), children: count2 }, count2)),
    pager(shown2, "plus", "aloud.counts.higher")
  ] });
}
function BidFields(props) {
  const { view, dice: dice2, bid: bid2, onChange } = props;
  const { wilds } = view.rules.settings;
  const canEnd = wilds === "zhai" || wilds === "until_bid";
  const faces2 = (wild2) => /* @__PURE__ */ a$2("fieldset", { class: css$n.ones, children: [
    canEnd && /* @__PURE__ */ a$2("legend", { class: typography.note, children: t(onesInWords(view, wild2)) }),
    /* @__PURE__ */ a$2(
      FaceRow,
      {
        look: lookOf(view.rules),
        chosen: !canEnd || bid2.wild === wild2 ? bid2.face : void 0,
        allows: (face2) => !(canEnd && wild2 && face2 === 1),
        onPick: (face2) => onChange({ ...bid2, face: face2, wild: wild2 })
      }
    )
  ] }, wild2);
  return /* @__PURE__ */ a$2($, { children: [
    (canEnd ? [true, false] : [true]).map(faces2),
    /* @__PURE__ */ a$2(Counts, { dice: dice2, chosen: bid2.count, onPick: (count2) => onChange({ ...bid2, count: count2 }) })
  ] });
}
const bid$2 = "EntrySheet_bid";
const stakes = "EntrySheet_stakes";
const who = "EntrySheet_who";
const css$m = {
  bid: bid$2,
  stakes,
  who
};
function Extras({ settings, entry: entry2, change: change2, players: players2 }) {
  const flag = (key, code2) => /* @__PURE__ */ a$2(Switch, { label: t(code2), on: entry2[key], onChange: (on) => change2({ [key]: on }) });
  const number = (key, code2, high) => /* @__PURE__ */ a$2(
    Stepper,
    {
      label: t(code2),
      value: entry2[key],
      range: [0, high],
      onChange: (value) => change2({ [key]: value })
    }
  );
  const answerable = entry2.bids.length === 1 && !entry2.exact;
  return /* @__PURE__ */ a$2($, { children: [
    settings.exact === true && flag("exact", "aloud.exact"),
    settings.bounce === true && players2 > 2 && number("bounces", "aloud.bounces", 9),
    settings.cut_in_double === true && players2 > 2 && flag("cutIn", "aloud.cut_in"),
    settings.redouble === true && answerable && number("doubles", "aloud.doubles", Number(settings.redoubles)),
    settings.surrender === true && answerable && flag("surrendered", "aloud.surrendered")
  ] });
}
function EntrySheet(props) {
  const { view, cups: cups2, onClose } = props;
  const { settings } = view.rules;
  const [entry2, setEntry] = s$1(props.start);
  const { busy: busy2, run } = useTask();
  const { caller: caller2 } = entry2;
  const dice2 = cups2.reduce((sum, cup2) => sum + cup2);
  const players2 = cups2.flatMap((dice22, seat2) => dice22 ? [seat2] : []);
  const people2 = players2.map((seat2) => [seat2, nameOf(view, seat2)]);
  const change2 = (changes) => setEntry({ ...entry2, ...changes });
  const setBid = (at, bid2) => change2({ bids: entry2.bids.map((old, i2) => i2 === at ? bid2 : old) });
  const setCaller = (next2) => {
    const guess = (seat2) => playerBefore(seat2, players2, view.direction);
    const bids2 = entry2.bids.map(
      (bid2, i2) => !i2 && bid2.bidder === guess(caller2) ? { ...bid2, bidder: guess(next2) } : bid2
    );
    change2({ caller: next2, bids: bids2 });
  };
  const openAnother = () => {
    const { bidder, wild: wild2 } = entry2.bids[entry2.bids.length - 1];
    const bids2 = [...entry2.bids, { bidder: playerBefore(bidder, players2, view.direction), wild: wild2 }];
    change2({ bids: bids2, doubles: 0, surrendered: false });
  };
  const send = (stake2) => run(async () => {
    if (await props.onSend(commandFor(entry2, stake2, settings.wilds === "zhai"))) onClose();
  });
  const stakes2 = Array.from({ length: Number(settings.max_stake ?? 1) }, (_2, i2) => i2 + 1);
  const stakeButton = (named2) => {
    const stake2 = stakeFor(entry2, named2) ?? named2;
    const before = stakes2.length > 1 ? entry2.named : void 0;
    return /* @__PURE__ */ a$2(
      Button,
      {
        kind: before ? void 0 : "gold",
        pressed: before ? named2 === before : void 0,
        disabled: !isComplete(entry2) || !stakeFor(entry2, named2) || !!props.warning,
        ignoreTaps: busy2,
        onClick: () => send(named2),
        children: [
          stakes2.length > 1 || stake2 > 1 ? t("aloud.stake", { stake: stake2 }) : props.action,
          stake2 !== named2 && /* @__PURE__ */ a$2("small", { children: ` ${t("aloud.named", { stake: named2 })}` })
        ]
      },
      named2
    );
  };
  return /* @__PURE__ */ a$2(Sheet, { title: props.title, onClose, children: [
    /* @__PURE__ */ a$2("div", { class: layout.tight, children: [
      props.warning,
      entry2.bids.map((bid2, at) => /* @__PURE__ */ a$2("section", { class: classes(layout.tight, css$m.bid), children: [
        /* @__PURE__ */ a$2("div", { class: classes(layout.tight, css$m.who), children: [
          at === 0 && /* @__PURE__ */ a$2(
            Select,
            {
              label: t("aloud.caller"),
              choices: people2,
              value: caller2,
              onChange: setCaller
            }
          ),
          /* @__PURE__ */ a$2(
            Select,
            {
              label: t(at ? "aloud.bidder.earlier" : "aloud.bidder"),
              choices: people2,
              value: bid2.bidder,
              onChange: (bidder) => setBid(at, { ...bid2, bidder })
            }
          )
        ] }),
        /* @__PURE__ */ a$2(BidFields, { view, dice: dice2, bid: bid2, onChange: (now2) => setBid(at, now2) })
      ] }, at)),
      /* @__PURE__ */ a$2("div", { class: layout.chips, children: [
        settings.serial === true && entry2.bids.length < players2.length - 1 && /* @__PURE__ */ a$2(Button, { small: true, icon: "plus", onClick: openAnother, text: t("aloud.serial.more") }),
        entry2.bids.length > 1 && /* @__PURE__ */ a$2(Button, { small: true, icon: "minus", onClick: () => change2({ bids: entry2.bids.slice(0, -1) }), children: t("aloud.serial.fewer") })
      ] }),
      /* @__PURE__ */ a$2(Extras, { settings, entry: entry2, change: change2, players: players2.length }),
      props.note && /* @__PURE__ */ a$2("p", { class: typography.note, children: props.note })
    ] }),
    /* @__PURE__ */ a$2(SheetFoot, { children: [
      !stakeFor(entry2, stakes2.length) && /* @__PURE__ */ a$2(Warning, { children: t("error.nothing_to_surrender") }),
      /* @__PURE__ */ a$2("div", { class: classes(layout.pair, css$m.stakes), children: stakes2.map(stakeButton) })
    ] })
  ] });
}
const fixing = y(void 0);
function fixer({ table, view }) {
  const seats2 = table.mine(view.correctors);
  return seats2.find((seat2) => seat2 === view.host) ?? seats2[0];
}
const sideEffects = ({ rules, phase, claim }) => sentences([
  ...rules.settings.lives && phase === "bidding" ? [t("aloud.correct.redeals.lives")] : [],
  ...rules.loses_dice && phase === "bidding" ? [t("aloud.correct.redeals")] : [],
  ...claim ? [t("aloud.correct.resends")] : []
]);
function FixButton(props) {
  if (fixer(props) === void 0) return null;
  const open2 = () => fixing.value = props.view.reveal ?? void 0;
  return /* @__PURE__ */ a$2(Button, { onClick: open2, text: t("aloud.correct") });
}
function FixSheet(props) {
  const { table, view } = props;
  const close = () => fixing.value = void 0;
  const [sending, setSending] = s$1(false);
  y$1(() => close, []);
  const reveal2 = fixing.value;
  if (!reveal2) return null;
  const seat2 = view.reveal?.deal === reveal2.deal ? fixer(props) : void 0;
  const { deal, corrections } = reveal2;
  let warning2 = seat2 === void 0 && /* @__PURE__ */ a$2(Warning, { children: t("error.too_late") });
  if (seat2 !== void 0 && view.reveal?.corrections !== corrections && !sending) {
    const startAgain = () => fixing.value = view.reveal ?? void 0;
    warning2 = /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2(Warning, { children: t("error.corrected_meanwhile") }),
      /* @__PURE__ */ a$2(Button, { onClick: startAgain, text: t("aloud.correct.again") })
    ] });
  }
  const send = (fields) => {
    setSending(true);
    const sent = table.sendAs(seat2 ?? null, { type: "correct", ...fields, deal, corrections });
    return sent.finally(() => setSending(false));
  };
  return /* @__PURE__ */ a$2(
    EntrySheet,
    {
      view,
      title: t("aloud.correct.round", { round: reveal2.round }),
      action: t("aloud.correct.send"),
      cups: reveal2.cups.map((cup2) => cup2.dice.length),
      start: entryOf(reveal2),
      note: sideEffects(view),
      warning: warning2,
      onSend: send,
      onClose: close
    },
    corrections
  );
}
const emote = "Emotes_emote";
const row = "Emotes_row";
const css$l = {
  emote,
  row
};
const EMOTES = {
  laugh: "😂",
  shock: "😱",
  think: "🤔",
  cheers: "🍻",
  clap: "👏",
  fire: "🔥"
};
const SHOWN_FOR = 2800;
function ReactSheet({ table, view, onClose }) {
  const [from, setFrom] = s$1(table.holder);
  const react = (emote2) => {
    onClose();
    table.sendAs(from ?? null, { type: "react", emote: emote2 });
  };
  return /* @__PURE__ */ a$2(Sheet, { title: t("page.react"), onClose, children: [
    table.shared && /* @__PURE__ */ a$2(
      Segments,
      {
        label: t("page.pass.who"),
        value: from,
        choices: table.mine().map((seat2) => [seat2, nameOf(view, seat2)]),
        onChange: setFrom
      }
    ),
    /* @__PURE__ */ a$2("div", { class: layout.keypad, children: Object.keys(EMOTES).map((emote2) => /* @__PURE__ */ a$2(
      Button,
      {
        label: t(`page.emote.${emote2}`),
        disabled: from === void 0,
        onClick: () => react(emote2),
        children: EMOTES[emote2]
      },
      emote2
    )) })
  ] });
}
const Face = ({ emote: emote2 }) => /* @__PURE__ */ a$2("span", { role: "img", "aria-label": t(`page.emote.${emote2}`), children: EMOTES[emote2] });
function Rising({ seat: seat2, emote: emote2 }) {
  const bubble2 = _$2(null);
  d$1(() => {
    const own2 = bubble2.current;
    const name2 = [...document.querySelectorAll(`[data-roster] [data-seat="${seat2}"]`)].map((element) => element.getBoundingClientRect()).find((box) => box.width && box.top > 0 && box.bottom < innerHeight);
    const x2 = name2 ? name2.left + name2.width / 2 : innerWidth / 2;
    const left = Math.min(Math.max(x2 - own2.offsetWidth / 2, 0), innerWidth - own2.offsetWidth);
    own2.style.left = `${left}px`;
    own2.style.top = `${Math.max((name2?.bottom ?? innerHeight / 3) - own2.offsetHeight, 0)}px`;
  });
  return /* @__PURE__ */ a$2("p", { ref: bubble2, class: css$l.emote, children: [
    /* @__PURE__ */ a$2(Face, { emote: emote2 }),
    /* @__PURE__ */ a$2(Name, { seat: seat2 })
  ] });
}
function useReactions(view) {
  const [shown2, setShown] = s$1([]);
  useArrivals(view.reactions, (reaction) => {
    setShown((others2) => [...others2.filter(({ seat: seat2 }) => seat2 !== reaction.seat), reaction]);
    setTimeout(() => setShown((all) => all.filter((one) => one !== reaction)), SHOWN_FOR);
  });
  return shown2;
}
function Emotes({ view }) {
  return /* @__PURE__ */ a$2("div", { role: "log", children: useReactions(view).map((reaction) => /* @__PURE__ */ a$2(Rising, { ...reaction }, reaction.id)) });
}
function EmoteRow({ view }) {
  return /* @__PURE__ */ a$2("div", { role: "log", class: css$l.row, children: [...useReactions(view)].reverse().map(({ id, seat: seat2, emote: emote2 }) => /* @__PURE__ */ a$2("p", { class: css$l.emote, children: [
    /* @__PURE__ */ a$2(Face, { emote: emote2 }),
    /* @__PURE__ */ a$2(Name, { seat: seat2 })
  ] }, id)) });
}
const Relay = Q(void 0);
const invite = "Invite_invite";
const poster = "Invite_poster";
const code = "Invite_code";
const css$k = {
  invite,
  poster,
  code
};
const LOOK_AGAIN = 5e3;
const address = preference("address", "");
function InviteCard({ on, link, ...props }) {
  return /* @__PURE__ */ a$2(
    "section",
    {
      class: classes(layout.card, css$k.invite, on === "bigLobby" && css$k.poster, props.class),
      "aria-label": t("page.invite"),
      "data-invite": link,
      children: props.children
    }
  );
}
function Invite(props) {
  const relay = T(Relay);
  return relay ? /* @__PURE__ */ a$2(relay.Invite, { ...props }) : /* @__PURE__ */ a$2(ServerInvite, { ...props });
}
function ServerInvite({ table, view, on }) {
  const { transport } = table;
  const copy = !on;
  const query = address.value && `?${new URLSearchParams({ address: address.value })}`;
  const path = `${table.path}/invite${query}`;
  const { value: answer2 } = useApi(path, void 0, { every: LOOK_AGAIN, transport });
  const local = answer2?.reachable === false;
  const base = answer2 && new URL(answer2.url).origin;
  const addresses = answer2?.addresses ?? [];
  return /* @__PURE__ */ a$2(InviteCard, { on, link: local ? void 0 : answer2?.url, children: [
    !local && // The address in the query also makes the browser fetch a new picture when it changes.
    /* @__PURE__ */ a$2(
      "img",
      {
        src: base && `/api${table.path}/qr.svg?${new URLSearchParams({ address: base })}`,
        alt: t("page.invite.qr")
      }
    ),
    /* @__PURE__ */ a$2("div", { children: [
      /* @__PURE__ */ a$2("p", { class: typography.note, children: t(local ? "page.code" : "page.invite.scan") }),
      /* @__PURE__ */ a$2("p", { class: classes(typography.code, css$k.code), children: view.code }),
      !copy && !local && /* @__PURE__ */ a$2("p", { class: typography.note, children: answer2 && new URL(answer2.url).host })
    ] }),
    local && /* @__PURE__ */ a$2("p", { class: typography.note, children: answer2.program ? t("page.invite.local", { program: answer2.program }) : t("page.invite.no_network") }),
    copy && !local && /* @__PURE__ */ a$2(CopyLink, { label: t("page.invite.link"), url: answer2?.url ?? "" }),
    copy && addresses.length > (local ? 0 : 1) && /* @__PURE__ */ a$2("div", { children: /* @__PURE__ */ a$2(
      Select,
      {
        label: t("page.invite.address"),
        value: base,
        choices: addresses.map((url) => [url, new URL(url).hostname]),
        onChange: (url) => address.value = url ?? ""
      }
    ) })
  ] });
}
const scrolling = "Columns_scrolling";
const columns = "Columns_columns";
const foot$2 = "Columns_foot";
const css$j = {
  scrolling,
  columns,
  foot: foot$2
};
function Columns(props) {
  return /* @__PURE__ */ a$2("main", { class: classes(css$j.scrolling, props.class), children: [
    /* @__PURE__ */ a$2("div", { class: css$j.columns, children: props.children }),
    /* @__PURE__ */ a$2("div", { class: classes(layout.foot, css$j.foot), children: props.foot })
  ] });
}
const saved = () => readLocal("memory", {});
const roundsOf = (memory) => memory?.ledger?.rounds ?? 0;
const offered = /* @__PURE__ */ new WeakMap();
function save(preset2, keeper, memory) {
  writeLocal("memory", { ...saved(), [preset2]: { keeper, memory } });
}
async function carryMemory(table, view) {
  const [preset2, memory] = [view.rules.name, view.you?.memory];
  if (!memory || table.tokens.count !== 1) return;
  const [own2, keeper] = [saved()[preset2], `${table.code} ${viewerOf(view)}`];
  const current2 = own2?.keeper === keeper && roundsOf(memory) >= roundsOf(own2.memory);
  if (!own2 || current2) return save(preset2, keeper, memory);
  if (view.phase === "over" || offered.get(table) === preset2) return;
  offered.set(table, preset2);
  if (await table.send({ type: "remember", memory: own2.memory })) {
    offered.delete(table);
    save(preset2, keeper, own2.memory);
  }
}
async function forget(table) {
  const done2 = await table.send({ type: "remember", memory: null });
  if (done2) for (const preset2 of Object.keys(saved())) save(preset2, "", null);
  return done2;
}
function botsAgainst({ seats: seats2, you }) {
  const others2 = seats2.filter((_2, seat2) => seat2 !== you?.seat);
  return you && others2.every(({ bot }) => BOTS.includes(bot ?? "")) ? others2 : [];
}
function Lesson({ view: { code: code2, game: game2, rules } }) {
  useGrading();
  const { value: saved2 } = useHistory(
    async (store) => store.get("games", (await store.get("tables", code2))?.games[game2] ?? "")
  );
  const graded = saved2 && !saved2.stale && !saved2.unread;
  const topic = graded && lessonCalledFor(rules.name, saved2.sums ?? {});
  if (!topic) return null;
  const about2 = t("lesson.called_for");
  return /* @__PURE__ */ a$2(
    Choice,
    {
      href: lessonPath(rules.name, topic),
      icon: "book",
      title: lessonTitle(topic),
      about: about2
    }
  );
}
function Takeaways({ view }) {
  const [first, second] = botsAgainst(view);
  if (!first || !view.last_game?.rounds || view.last_game.game !== view.game) return null;
  const atTop = hasWon(view) && rungAt(view) === RUNGS[RUNGS.length - 1];
  return /* @__PURE__ */ a$2($, { children: [
    atTop && /* @__PURE__ */ a$2("p", { class: layout.card, children: t("ladder.top") }),
    !second && first.character && first.bot !== "master" && /* @__PURE__ */ a$2("p", { class: layout.card, children: [
      /* @__PURE__ */ a$2("b", { children: t("ladder.tell", { name: labelOf$1(first) }) }),
      t(`character.${first.character}.about`)
    ] }),
    LESSONS[view.rules.name] && /* @__PURE__ */ a$2(Lesson, { view })
  ] });
}
function nextOpponents(view) {
  const [bots, rung] = [botsAgainst(view), rungAt(view)];
  if (!bots.length || !hasWon(view)) return void 0;
  if (rung) {
    const next2 = nextRung(view.rules.name);
    const game2 = ladderGame(view.rules.name);
    return next2 === rung ? void 0 : { game: game2, bots: [next2], text: rungInWords(next2) };
  }
  const bot = BOTS[Math.max(...bots.map(({ bot: bot2 }) => BOTS.indexOf(bot2 ?? ""))) + 1];
  if (!bot) return void 0;
  const text = t("solo.play_level", { level: t(`page.bot.${bot}`) });
  return { game: gameOf(view.rules), bots: bots.map(() => ({ bot })), text, level: bot };
}
function PlayNext({
  game: game2,
  bots,
  text,
  level
}) {
  const transport = useTransport();
  const { busy: busy2, run } = useTask();
  const play2 = () => {
    if (level && opponent$1.value !== LADDER) opponent$1.value = level;
    return playComputer(transport, game2, bots).catch(toastError);
  };
  return /* @__PURE__ */ a$2(SteadyButton, { kind: "gold", takesFocus: true, busy: busy2, onClick: () => run(play2), text });
}
const podium$1 = "Podium_podium";
const figures = "Podium_figures";
const css$i = {
  podium: podium$1,
  figures
};
function Podium(props) {
  return /* @__PURE__ */ a$2("div", { class: classes(layout.stack, css$i.podium, props.class), children: [
    /* @__PURE__ */ a$2("div", { class: classes(layout.cluster, css$i.figures), children: props.figures }),
    props.children
  ] });
}
const shared = "Over_shared";
const winner = "Over_winner";
const highlight = "Over_highlight";
const read = "Over_read";
const over = "Over_over";
const big$3 = "Over_big";
const css$h = {
  shared,
  winner,
  highlight,
  read,
  over,
  big: big$3
};
function Summary({ view, big: big2, children }) {
  if (!view.summary) return null;
  const { winners, text, highlights } = view.summary;
  const figures2 = winners.slice(0, 4).map((seat2) => /* @__PURE__ */ a$2("span", { class: css$h.winner, children: [
    /* @__PURE__ */ a$2(Icon, { name: "star" }),
    /* @__PURE__ */ a$2(Avatar, { seat: seat2, character: view.seats[seat2]?.character })
  ] }, seat2));
  return /* @__PURE__ */ a$2("div", { class: classes(layout.tight, big2 && css$h.big), children: [
    /* @__PURE__ */ a$2(Podium, { figures: figures2, class: classes(winners.length > 1 && css$h.shared), children: /* @__PURE__ */ a$2("h2", { children: say(text) }) }),
    children,
    highlights.map(({ kind, text: text2 }) => /* @__PURE__ */ a$2("section", { class: classes(layout.card, css$h.highlight), children: [
      /* @__PURE__ */ a$2("h3", { children: t(`page.highlight.${kind}`) }),
      /* @__PURE__ */ a$2("p", { children: say(text2) })
    ] }, kind))
  ] });
}
function Download({ table, game: game2 }) {
  const path = `${table.path}/record?game=${game2}`;
  return /* @__PURE__ */ a$2(
    SaveRecord,
    {
      text: t("page.record"),
      fileName: `dicecup-${table.code}-${game2}.toml`,
      load: () => request(table.transport, path, { seconds: 30 })
    }
  );
}
function ReviewLinks({ table, view, game: game2 }) {
  const me = table.shared ? void 0 : view.seats[view.you?.seat ?? -1];
  const then = view.last_game?.standings.find(({ id }) => id === me?.id);
  const seat2 = then ? `&seat=${then.seat}` : "";
  return /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
    /* @__PURE__ */ a$2(LinkButton, { href: `/review?table=${view.code}&game=${game2}${seat2}`, icon: "chart", children: t("page.review") }),
    /* @__PURE__ */ a$2(Download, { table, game: game2 })
  ] });
}
function LastGame(props) {
  const last = props.view.last_game;
  if (!last?.rounds) return null;
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("details", { open: props.open, children: [
      /* @__PURE__ */ a$2("summary", { class: layout.row, children: [
        /* @__PURE__ */ a$2("span", { class: typography.wording, children: [
          /* @__PURE__ */ a$2("small", { children: t("page.last_game") }),
          say(last.summary.text)
        ] }),
        /* @__PURE__ */ a$2(Icon, { name: "down" })
      ] }),
      /* @__PURE__ */ a$2(Ranking, { rows: last.standings, rules: last.rules, unit: props.view.options.unit }),
      last.summary.highlights.map(({ kind, text }) => /* @__PURE__ */ a$2("p", { class: typography.note, children: say(text) }, kind))
    ] }),
    /* @__PURE__ */ a$2(ReviewLinks, { ...props, game: last.game })
  ] });
}
function MastersRead({ table, view }) {
  if (!view.you?.read || table.shared) return null;
  const wipe = async () => await forget(table) && toast(t("read.forgotten"));
  return /* @__PURE__ */ a$2("section", { class: classes(layout.card, css$h.highlight), children: [
    /* @__PURE__ */ a$2("div", { class: css$h.read, children: [
      /* @__PURE__ */ a$2("h3", { children: t("read.title") }),
      /* @__PURE__ */ a$2(Button, { kind: "quiet", small: true, onClick: wipe, text: t("page.forget") })
    ] }),
    /* @__PURE__ */ a$2("p", { children: say(view.you.read) })
  ] });
}
function Rematch({ table, view }) {
  if (view.host === null) return null;
  if (!table.isHost) {
    return /* @__PURE__ */ a$2(Button, { disabled: true, children: /* @__PURE__ */ a$2(NameInSentence, { code: "page.rematch.wait", seat: view.host }) });
  }
  const onward = nextOpponents(view);
  if (onward) {
    return /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      /* @__PURE__ */ a$2(SteadyButton, { onClick: () => table.asHost({ type: "rematch" }), text: t("page.rematch") }),
      /* @__PURE__ */ a$2(PlayNext, { ...onward })
    ] });
  }
  const next2 = (again) => table.asHost({ type: again ? "rematch" : "lobby" });
  return /* @__PURE__ */ a$2(YesOrNo, { no: "page.to_lobby", yes: "page.rematch", onPick: next2 });
}
function Over(props) {
  const { view } = props;
  const friends = view.seats.filter(({ bot }) => !bot).map(({ name: name2 }) => name2);
  const foot2 = /* @__PURE__ */ a$2($, { children: [
    finishedRounds(view) > 0 && /* @__PURE__ */ a$2(ReviewLinks, { ...props, game: view.game }),
    /* @__PURE__ */ a$2(Rematch, { ...props })
  ] });
  return /* @__PURE__ */ a$2(Columns, { class: css$h.over, foot: foot2, children: [
    /* @__PURE__ */ a$2(Summary, { view, children: [
      /* @__PURE__ */ a$2(MastersRead, { ...props }),
      /* @__PURE__ */ a$2(Takeaways, { view })
    ] }),
    view.last_game?.game !== view.game && /* @__PURE__ */ a$2(LastGame, { ...props, open: true }),
    finishedRounds(view) > 0 && /* @__PURE__ */ a$2("section", { class: layout.card, children: [
      /* @__PURE__ */ a$2("h3", { children: t("page.standings") }),
      /* @__PURE__ */ a$2(Standings, { view }),
      countsPenalties(view.rules) && /* @__PURE__ */ a$2("p", { class: typography.note, children: t("page.ranked_by") })
    ] }),
    view.you && friends.length > 1 && /* @__PURE__ */ a$2(FriendsHere, { names: friends })
  ] });
}
const players = "Players_players";
const avatar$1 = "Players_avatar";
const absence = "Players_absence";
const css$g = {
  players,
  avatar: avatar$1,
  absence
};
const hasRoom = (view) => seated(view).length < view.rules.max_players;
function about({ table, view }, seat2, index) {
  const level = (bot) => t(`page.bot.${bot}`);
  const notes = [
    table.tokenOf(index) && t(table.tokens.count > 1 ? "page.on_this_phone" : "page.you"),
    view.host === index && t("page.host"),
    seat2.bot && t("page.bot.level", { level: BOTS.includes(seat2.bot) ? level(seat2.bot) : seat2.bot }),
    seat2.program && t("page.bot.program"),
    stateOf(view, seat2),
    seat2.offered && t("page.state.offered")
  ];
  return notes.filter(Boolean).join(" · ");
}
const temperament = ({ bot, character }) => t(bot === "master" ? "character.no_tells" : `character.${character}.about`);
function awayActions(view, seat2) {
  if (seat2.present && !seat2.idle || seat2.left) return [];
  const offered2 = {
    stand_in: view.phase !== "lobby" && !view.aloud && !seat2.stand_in,
    bench: view.rules.allows.drop_in && !seat2.sitting_out,
    offer_seat: !seat2.present && !seat2.offered
  };
  return ["stand_in", "bench", "offer_seat"].filter((type) => offered2[type]);
}
function AwayButtons({ table, view, seat: seat2 }) {
  return /* @__PURE__ */ a$2("div", { class: layout.chips, children: awayActions(view, seat2).map((type) => /* @__PURE__ */ a$2(SteadyButton, { small: true, onClick: () => table.asHost({ type, player: seat2.id }), children: t(`page.host.${type}`) }, type)) });
}
function absencePrompt(props) {
  const { table, view } = props;
  const seat2 = view.seats[view.turn ?? -1];
  if (!seat2 || table.due !== void 0 || !table.isHost) return null;
  if (!awayActions(view, seat2).includes("stand_in")) return null;
  return /* @__PURE__ */ a$2("div", { class: classes(layout.prompt, css$g.absence), children: [
    /* @__PURE__ */ a$2(NameInSentence, { centred: true, code: "page.away", seat: view.turn }),
    /* @__PURE__ */ a$2(AwayButtons, { ...props, seat: seat2 })
  ] }, seat2.id);
}
function AddPerson({ table, view, onClose }) {
  d$1(() => {
    if (inPlay(view)) table.phone.changeHands(table.tokens.count);
  }, [inPlay(view)]);
  const [name2, setName] = s$1("");
  const task = useTask();
  return /* @__PURE__ */ a$2(Sheet, { title: t("page.add_person"), onClose, children: /* @__PURE__ */ a$2(Form, { onSubmit: () => task.run(() => table.join(name2).then(onClose)), children: [
    /* @__PURE__ */ a$2("p", { class: typography.note, children: t("page.add_person.about") }),
    /* @__PURE__ */ a$2(NameField, { value: name2, onInput: setName }),
    /* @__PURE__ */ a$2(Submit, { task, text: t("page.sit_down") })
  ] }) });
}
function AddBots({ table, view, onClose }) {
  const add = async (bot) => {
    await table.enqueue((now2) => hasRoom(now2) ? { type: "add_bot", bot } : void 0);
    if (!hasRoom(table.view ?? view)) onClose();
  };
  if (view.options.aloud) {
    return /* @__PURE__ */ a$2(Sheet, { title: t("page.add_bot"), onClose, children: [
      /* @__PURE__ */ a$2(Warning, { children: t("error.bots_cannot_hear") }),
      /* @__PURE__ */ a$2(SteadyButton, { onClick: () => table.asHost({ type: "options", aloud: false }), children: t("page.add_bot.tap_instead") })
    ] });
  }
  return /* @__PURE__ */ a$2(Sheet, { title: t("page.add_bot"), onClose, children: [
    botChoices().map(([bot, level]) => /* @__PURE__ */ a$2(Button, { kind: "choice", onClick: () => add(bot), children: [
      level,
      /* @__PURE__ */ a$2("small", { children: t(`page.bot.${bot}.about`) })
    ] }, bot)),
    /* @__PURE__ */ a$2(SheetFoot, { children: /* @__PURE__ */ a$2(Button, { kind: "gold", onClick: onClose, children: t("page.add_bot.done", { count: seated(view).length }) }) })
  ] });
}
function Players(props) {
  const { table, view } = props;
  const [open2, setOpen] = s$1();
  const [removing, setRemoving] = s$1();
  const close = () => setOpen(void 0);
  const leaver = { name: removing ? labelOf$1(removing) : "" };
  const lobby2 = view.phase === "lobby";
  const heads = seated(view).length;
  const sharingIsNext = !table.transport.canInvite && lobby2 && heads < 2;
  const botsWelcome = lobby2 || view.rules.allows.drop_in && view.phase !== "over";
  const moveUp = (player) => table.enqueue((now2) => {
    const players2 = now2.seats.map((seat2) => seat2.id);
    const index = players2.indexOf(player);
    if (index < 1) return void 0;
    players2.splice(index - 1, 0, ...players2.splice(index, 1));
    return { type: "order", players: players2 };
  });
  const remove = (seat2) => {
    setRemoving(void 0);
    table.asHost({ type: "remove", player: seat2.id });
  };
  return /* @__PURE__ */ a$2("section", { class: layout.card, children: [
    /* @__PURE__ */ a$2("h2", { children: [
      t("page.players"),
      /* @__PURE__ */ a$2("small", { children: `${heads} / ${view.rules.max_players}` })
    ] }),
    /* @__PURE__ */ a$2("ol", { class: classes(layout.list, css$g.players), "data-roster": true, children: view.seats.map(
      (seat2, index) => !seat2.left && /* @__PURE__ */ a$2("li", { children: [
        /* @__PURE__ */ a$2(Avatar, { class: css$g.avatar, seat: index, character: seat2.character }),
        /* @__PURE__ */ a$2("span", { class: typography.who, children: [
          /* @__PURE__ */ a$2(Name, { seat: index }),
          /* @__PURE__ */ a$2("small", { children: about(props, seat2, index) }),
          seat2.character && !(inPlay(view) && rungAt(view)) && /* @__PURE__ */ a$2("small", { children: temperament(seat2) })
        ] }),
        table.isHost && lobby2 && heads > 2 && /* @__PURE__ */ a$2(
          IconButton,
          {
            icon: "up",
            label: t("page.host.move_up", { name: labelOf$1(seat2) }),
            disabled: index === 0,
            onClick: () => moveUp(seat2.id)
          }
        ),
        table.isHost && /* @__PURE__ */ a$2(
          IconButton,
          {
            icon: "close",
            label: t("page.host.remove", { name: labelOf$1(seat2) }),
            disabled: !seat2.removable || index === view.host,
            onClick: () => lobby2 && seat2.bot ? remove(seat2) : setRemoving(seat2)
          }
        ),
        table.isHost && /* @__PURE__ */ a$2(AwayButtons, { ...props, seat: seat2 })
      ] }, seat2.id)
    ) }),
    table.isHost && lobby2 && heads > 2 && /* @__PURE__ */ a$2("p", { class: typography.note, children: t("page.host.order") }),
    /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      table.isHost && hasRoom(view) && botsWelcome && /* @__PURE__ */ a$2(Button, { small: true, icon: "bot", onClick: () => setOpen("bot"), text: t("page.add_bot") }),
      table.tokens.first && view.joinable && /* @__PURE__ */ a$2(
        Button,
        {
          kind: sharingIsNext ? "gold" : void 0,
          small: !sharingIsNext,
          icon: "phone",
          onClick: () => setOpen("person"),
          text: t("page.add_person")
        }
      )
    ] }),
    open2 === "person" && /* @__PURE__ */ a$2(AddPerson, { ...props, onClose: close }),
    open2 === "bot" && /* @__PURE__ */ a$2(AddBots, { ...props, onClose: close }),
    removing && /* @__PURE__ */ a$2(Sheet, { title: t("page.host.remove", leaver), onClose: () => setRemoving(void 0), children: [
      /* @__PURE__ */ a$2("p", { children: t("page.host.remove.sure", leaver) }),
      /* @__PURE__ */ a$2(SteadyButton, { kind: "red", onClick: () => remove(removing), children: t("page.host.remove.yes") })
    ] })
  ] });
}
function ScreenLink({ view }) {
  return /* @__PURE__ */ a$2(LinkButton, { href: `/t/${view.code}/screen`, icon: "screen", newTab: true, text: t("page.big_screen") });
}
function ShareRules({ view }) {
  const path = pathTo(setupOf(view));
  const { value: site, error } = useApi("/site");
  const url = site ? site.url.replace(/\/$/, "") + path : !!error && urlOf(path);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("p", { children: t("page.rules.share.about") }),
    url && /* @__PURE__ */ a$2(CopyLink, { label: t("page.rules.link"), url })
  ] });
}
function ChangeRules({ table, view, onClose }) {
  const setup = setupOf(view);
  const draft = useDraft({ rules: setup.rules, settings: setup.settings });
  const save2 = async () => {
    const game2 = await draft.settled();
    if (!await table.asHost({ type: "rules", ...game2 })) return;
    saveSetup({ ...setup, ...game2 });
    onClose();
  };
  return /* @__PURE__ */ a$2(Sheet, { title: t("page.rules.change"), onClose, children: [
    /* @__PURE__ */ a$2(RulesForm, { draft, unfolded: true }),
    /* @__PURE__ */ a$2(SheetFoot, { children: /* @__PURE__ */ a$2(Button, { kind: "gold", onClick: save2, text: t("page.rules.save") }) })
  ] });
}
function Lobby(props) {
  const { table, view } = props;
  const [changing, setChanging] = s$1(false);
  const enough = view.seats.filter((seat2) => !seat2.sitting_out).length > 1;
  const start2 = () => table.asHost({ type: "start" });
  const foot2 = table.isHost ? /* @__PURE__ */ a$2(SteadyButton, { kind: "gold", disabled: !enough, takesFocus: true, onClick: start2, children: t(enough ? "page.start" : "page.short_of_players") }) : /* @__PURE__ */ a$2(Button, { disabled: true, children: /* @__PURE__ */ a$2(NameInSentence, { code: "page.start.wait", seat: view.host }) });
  return /* @__PURE__ */ a$2(Columns, { foot: foot2, children: [
    /* @__PURE__ */ a$2("div", { class: layout.stack, children: [
      /* @__PURE__ */ a$2(LastGame, { ...props }),
      table.transport.canInvite && /* @__PURE__ */ a$2(Invite, { ...props }),
      /* @__PURE__ */ a$2(Players, { ...props })
    ] }),
    /* @__PURE__ */ a$2("div", { class: layout.stack, children: [
      /* @__PURE__ */ a$2("section", { class: layout.card, children: [
        /* @__PURE__ */ a$2("h2", { children: t(`preset.${view.rules.name}`) }),
        !["dice", "wilds", "lives"].some((key) => view.rules.house_rules.includes(key)) && /* @__PURE__ */ a$2("p", { class: typography.note, children: t(`preset.${view.rules.name}.about`) }),
        /* @__PURE__ */ a$2(HouseRules, { rules: view.rules, also: table.isHost ? [] : optionsInWords(view.options) }),
        /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
          table.isHost && /* @__PURE__ */ a$2(Button, { small: true, icon: "book", onClick: () => setChanging(true), children: t("page.rules.change") }),
          /* @__PURE__ */ a$2(SheetButton, { small: true, icon: "link", title: t("page.rules.share"), children: /* @__PURE__ */ a$2(ShareRules, { view }) })
        ] })
      ] }),
      table.isHost && /* @__PURE__ */ a$2(Options, { ...props }),
      table.transport.canInvite && /* @__PURE__ */ a$2(ScreenLink, { ...props })
    ] }),
    changing && /* @__PURE__ */ a$2(ChangeRules, { ...props, onClose: () => setChanging(false) })
  ] });
}
const countdown = "Waiting_countdown";
const late = "Waiting_late";
const css$f = {
  countdown,
  late
};
const LISTED = 20;
function Waiting({ view }) {
  const [first, ...others2] = view.waiting_for;
  if (first === void 0) return null;
  if (!others2.length) return /* @__PURE__ */ a$2(NameInSentence, { code: "page.waiting.one", seat: first });
  const names = listing(view.waiting_for.map((seat2) => nameOf(view, seat2)));
  const count2 = view.waiting_for.length;
  return /* @__PURE__ */ a$2("span", { children: t(names.length > LISTED ? "page.waiting.many" : "page.waiting", { names, count: count2 }) });
}
function Countdown({ table }) {
  const { deadline, reachable } = table.connection;
  useTicks(500, deadline ?? false);
  if (!deadline || !reachable.value) return null;
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1e3));
  return /* @__PURE__ */ a$2("span", { class: classes(css$f.countdown, seconds <= 5 && css$f.late), role: "timer", children: t("page.seconds", { seconds }) });
}
const notice = "Notices_notice";
const css$e = {
  notice
};
const PATIENCE_IN_PLAY = 25e3;
const PATIENCE_BETWEEN_GAMES = 12e4;
function Notice({ words, children }) {
  return /* @__PURE__ */ a$2("section", { class: css$e.notice, children: [
    /* @__PURE__ */ a$2("p", { role: "alert", children: words }),
    children
  ] });
}
function nudger({ table, view }) {
  const ownWait = inPlay(view) ? table.due !== void 0 : table.isHost;
  return view.you?.may_nudge && !ownWait ? view.you.seat : void 0;
}
function Nudge({ onDone, ...props }) {
  const seat2 = nudger(props);
  if (seat2 === void 0) return null;
  const nudge = () => {
    onDone?.();
    props.table.sendAs(seat2, { type: "nudge", step: props.view.step });
  };
  return /* @__PURE__ */ a$2(SteadyButton, { small: true, icon: "bell", meaning: props.view.step, onClick: nudge, children: t("page.nudge") });
}
function seatRequest({ table, view }) {
  for (const { id, player } of view.requests) {
    const wanted = view.seats.findIndex((seat2) => seat2.id === player);
    const [judge] = table.mine([wanted, view.host ?? -1]);
    if (judge !== void 0) return { id, wanted, judge };
  }
  return void 0;
}
function Notices(props) {
  const { table, view } = props;
  const patience = inPlay(view) ? PATIENCE_IN_PLAY : PATIENCE_BETWEEN_GAMES;
  const dragging = useSettled(view.step, patience);
  const asked = seatRequest(props);
  if (asked) {
    const answer2 = (agree) => () => table.sendAs(asked.judge, { type: "answer_request", request: asked.id, agree });
    return /* @__PURE__ */ a$2(Notice, { words: t("page.request", { name: nameOf(view, asked.wanted) }), children: [
      /* @__PURE__ */ a$2(SteadyButton, { small: true, onClick: answer2(false), text: t("page.request.no") }),
      /* @__PURE__ */ a$2(SteadyButton, { small: true, onClick: answer2(true), text: t("page.request.yes") })
    ] }, asked.id);
  }
  const nudgedHost = view.nudged && (view.phase !== "bidding" || view.aloud && !view.claim) ? view.host : null;
  const sought = table.mine().find((seat2) => view.seats[seat2]?.idle || seat2 === nudgedHost);
  if (sought !== void 0) {
    return /* @__PURE__ */ a$2(Notice, { words: t("page.here.ask", { name: nameOf(view, sought) }), children: /* @__PURE__ */ a$2(Button, { kind: "gold", small: true, onClick: () => table.sendAs(sought, { type: "here" }), children: [
      t("page.here"),
      sought === nudgedHost && /* @__PURE__ */ a$2(Countdown, { ...props })
    ] }) });
  }
  if (!dragging || nudger(props) === void 0) return null;
  return /* @__PURE__ */ a$2(Notice, { words: t("page.nudge.ask"), children: /* @__PURE__ */ a$2(Nudge, { ...props }) });
}
const roundEnd = "RoundEnd_roundEnd";
const seals = "RoundEnd_seals";
const foot$1 = "RoundEnd_foot";
const waitActions = "RoundEnd_waitActions";
const scores = "RoundEnd_scores";
const question = "RoundEnd_question";
const nextRound = "RoundEnd_nextRound";
const ready = "RoundEnd_ready";
const waiting = "RoundEnd_waiting";
const stage$1 = "RoundEnd_stage";
const big$2 = "RoundEnd_big";
const css$d = {
  roundEnd,
  seals,
  foot: foot$1,
  waitActions,
  scores,
  question,
  nextRound,
  ready,
  waiting,
  stage: stage$1,
  big: big$2
};
function CheckedReveal({ table, view, on }) {
  const { reveal: reveal2, rules } = view;
  if (!reveal2) return null;
  const check = checkSeals(table.code, view, reveal2);
  const alone = view.seats.every(({ bot }, seat2) => bot || table.tokenOf(seat2));
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(
      Reveal,
      {
        reveal: reveal2,
        names: namesOf(view),
        look: lookOf(rules),
        on
      },
      reveal2.deal
    ),
    check === "broken" && /* @__PURE__ */ a$2(Warning, { children: t("page.seals.broken") }),
    check !== "broken" && !alone && /* @__PURE__ */ a$2("p", { class: classes(layout.line, css$d.seals, on === "bigScreen" && css$d.big), children: [
      check !== "missed" && /* @__PURE__ */ a$2(Icon, { name: "shield" }),
      t(`page.seals.${check}`)
    ] })
  ] });
}
function Vote({ table, view, seat: seat2 }) {
  const vote = (agree) => table.sendAs(seat2, { type: "tiebreak", agree, step: view.step });
  return /* @__PURE__ */ a$2($, { children: [
    table.tokens.count > 1 && /* @__PURE__ */ a$2(NameInSentence, { centred: true, code: "page.tiebreak.who", seat: seat2 }),
    /* @__PURE__ */ a$2(YesOrNo, { no: "page.tiebreak.no", yes: "page.tiebreak.yes", onPick: vote })
  ] });
}
function NextRound(props) {
  const { table, view } = props;
  const { step: step2 } = view;
  const awaited = table.mine(view.waiting_for);
  const [first] = awaited;
  if (first !== void 0 && view.phase === "tiebreak") {
    return /* @__PURE__ */ a$2(Vote, { ...props, seat: first }, first);
  }
  const ready2 = async () => {
    for (const seat2 of awaited) {
      if (table.view?.step === step2) await table.sendAs(seat2, { type: "ready", step: step2 });
    }
  };
  let words = view.waiting_for.length ? /* @__PURE__ */ a$2(Waiting, { view }) : t("page.next.soon");
  if (view.short_of_players) words = t("page.short_of_players");
  if (first !== void 0) words = t("page.next");
  return /* @__PURE__ */ a$2("div", { class: classes(layout.beside, css$d.nextRound), children: [
    /* @__PURE__ */ a$2(FixButton, { ...props }),
    /* @__PURE__ */ a$2(
      SteadyButton,
      {
        kind: "gold",
        class: classes(css$d.ready, first === void 0 && css$d.waiting),
        takesFocus: true,
        disabled: first === void 0,
        meaning: step2,
        onClick: ready2,
        children: [
          words,
          /* @__PURE__ */ a$2(Countdown, { ...props })
        ]
      }
    )
  ] });
}
function WaitActions({ table, view }) {
  const resting = table.mine().filter((seat2) => view.seats[seat2]?.sitting_out);
  const hurry = table.isHost && view.waiting_for.length && !table.mine(view.waiting_for).length;
  const moveOn2 = () => table.asHost({ type: "move_on", step: view.step });
  return /* @__PURE__ */ a$2("div", { class: classes(layout.chips, css$d.waitActions), children: [
    view.short_of_players && resting.map((seat2) => /* @__PURE__ */ a$2(SteadyButton, { small: true, onClick: () => table.sendAs(seat2, { type: "sit_in" }), children: [
      table.shared && /* @__PURE__ */ a$2(NameInSentence, { code: "page.sit_in.name", seat: seat2 }),
      !table.shared && t("page.sit_in")
    ] }, seat2)),
    !!hurry && (view.phase === "tiebreak" ? /* @__PURE__ */ a$2(ConfirmButton, { what: "call_draw", about: view.step, onConfirm: moveOn2 }) : /* @__PURE__ */ a$2(SteadyButton, { small: true, onClick: moveOn2, text: t("page.move_on") }))
  ] });
}
function RoundEnd(props) {
  const { view } = props;
  const seats2 = seated(view);
  return /* @__PURE__ */ a$2("main", { class: css$d.roundEnd, children: [
    /* @__PURE__ */ a$2(Stage, { scrolls: true, class: css$d.stage, children: /* @__PURE__ */ a$2(CheckedReveal, { ...props, on: "stage" }) }),
    /* @__PURE__ */ a$2("div", { class: classes(layout.stack, css$d.foot), children: [
      /* @__PURE__ */ a$2(WaitActions, { ...props }),
      seats2.length <= 6 && view.reveal?.showdowns.length === 1 && /* @__PURE__ */ a$2("ul", { class: classes(layout.chips, css$d.scores), "aria-label": t("page.standings"), children: seats2.map((seat2) => /* @__PURE__ */ a$2(SeatPlate, { as: "li", view, seat: view.seats.indexOf(seat2) }, seat2.id)) }),
      view.phase === "tiebreak" && /* @__PURE__ */ a$2("p", { class: css$d.question, children: t("page.tiebreak.ask") }),
      /* @__PURE__ */ a$2(NextRound, { ...props })
    ] })
  ] });
}
function SeatActions({ seat: seat2, ...props }) {
  const { table, view, onClose } = props;
  const relay = T(Relay);
  const me = view.seats[seat2];
  if (!me) return null;
  const send = (type) => {
    onClose();
    table.sendAs(seat2, { type });
  };
  const leave2 = async () => {
    const last = table.tokens.count === 1;
    onClose();
    if (await table.leave(seat2) && last) go("/");
  };
  const sit = me.sitting_out ? "sit_in" : "sit_out";
  const { allows } = view.rules;
  const mayResign = inPlay(view) && allows.resign && !me.resigned && (!knocksOut(view.rules) || me.points > 0);
  const warning2 = sentences([
    ...mayResign ? [t("page.leave.resigns")] : [],
    ...relay?.runsHere ? [t("relay.runs_here")] : []
  ]);
  return /* @__PURE__ */ a$2("fieldset", { class: layout.tight, "aria-label": me.name, children: [
    table.tokens.count > 1 && /* @__PURE__ */ a$2("h3", { children: me.name }),
    /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      allows.drop_in && /* @__PURE__ */ a$2(Button, { onClick: () => send(sit), text: t(`page.${sit}`) }),
      mayResign && /* @__PURE__ */ a$2(ConfirmButton, { what: "resign", about: view.game, onConfirm: () => send("resign") }),
      /* @__PURE__ */ a$2(ConfirmButton, { what: "leave", about: mayResign, also: warning2, onConfirm: leave2 })
    ] })
  ] });
}
function GameTab(props) {
  const { table, view, onClose } = props;
  const [lookingBack, lookBack] = useOpenFor(view.reveal?.deal);
  const run = (type) => () => {
    onClose();
    table.asHost(type === "end" ? { type } : { type, deal: view.deal });
  };
  const hostInPlay = table.isHost && inPlay(view);
  return /* @__PURE__ */ a$2($, { children: [
    finishedRounds(view) > 0 && /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      view.reveal && /* @__PURE__ */ a$2(Button, { onClick: () => lookBack(true), text: t("page.last_round") }),
      /* @__PURE__ */ a$2(Download, { table, game: view.game })
    ] }),
    /* @__PURE__ */ a$2(Nudge, { ...props, onDone: onClose }),
    table.mine().map((seat2) => /* @__PURE__ */ a$2(SeatActions, { ...props, seat: seat2 }, seat2)),
    hostInPlay && view.aloud && view.phase === "bidding" && !view.claim && /* @__PURE__ */ a$2(ConfirmButton, { what: "redeal", about: view.deal, onConfirm: run("move_on") }),
    hostInPlay && view.rules.allows.drop_in && /* @__PURE__ */ a$2(ConfirmButton, { what: "end", about: view.game, onConfirm: run("end") }),
    view.phase !== "lobby" && /* @__PURE__ */ a$2(Standings, { view }),
    inPlay(view) && /* @__PURE__ */ a$2(LastGame, { ...props }),
    /* @__PURE__ */ a$2(LinkButton, { href: "/", kind: "quiet", text: t("page.home") }),
    lookingBack && /* @__PURE__ */ a$2(Sheet, { title: t("page.last_round"), onClose: () => lookBack(false), children: [
      /* @__PURE__ */ a$2(CheckedReveal, { ...props }),
      /* @__PURE__ */ a$2(FixButton, { ...props })
    ] })
  ] });
}
function SettingsTab(props) {
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("section", { class: layout.card, children: [
      /* @__PURE__ */ a$2(SoundSwitch, {}),
      /* @__PURE__ */ a$2("div", { class: layout.row, children: [
        /* @__PURE__ */ a$2(Wording, { label: t("page.language") }),
        /* @__PURE__ */ a$2(LanguagePicker, {})
      ] })
    ] }),
    props.table.isHost ? /* @__PURE__ */ a$2(Options, { ...props }) : /* @__PURE__ */ a$2("p", { class: typography.note, children: optionsInWords(props.view.options).join(" · ") })
  ] });
}
const TABS = ["game", "players", "settings"];
function Menu(props) {
  const [tab, setTab] = s$1("game");
  return /* @__PURE__ */ a$2(Sheet, { title: t("page.menu"), tall: true, onClose: props.onClose, children: [
    /* @__PURE__ */ a$2(
      Segments,
      {
        label: t("page.menu"),
        value: tab,
        choices: TABS.map((name2) => [name2, t(`page.menu.${name2}`)]),
        onChange: setTab
      }
    ),
    tab === "game" && /* @__PURE__ */ a$2(GameTab, { ...props }),
    tab === "players" && /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2(Players, { ...props }),
      props.table.transport.canInvite && /* @__PURE__ */ a$2(Invite, { ...props }),
      props.table.transport.canInvite && /* @__PURE__ */ a$2(ScreenLink, { ...props })
    ] }),
    tab === "settings" && /* @__PURE__ */ a$2(SettingsTab, { ...props })
  ] });
}
function stageInWords({ phase, round: round2, tiebreak, rules }) {
  if (phase === "lobby" || phase === "over") return t(`page.phase.${phase}`);
  if (tiebreak) return t("page.round.tiebreak", { round: round2 });
  const { target, round_limit: limit } = rules.settings;
  if (target) return t("page.round.target", { round: round2, target: Number(target) });
  return limit ? t("page.round.of", { round: round2, limit: Number(limit) }) : t("page.round", { round: round2 });
}
function Bar({ onJoin, ...props }) {
  const { table, view } = props;
  const [open2, setOpen] = s$1();
  const close = () => setOpen(void 0);
  return /* @__PURE__ */ a$2(Header, { children: [
    /* @__PURE__ */ a$2(IconButton, { icon: "menu", label: t("page.menu"), onClick: () => setOpen("menu") }),
    /* @__PURE__ */ a$2("h1", { children: [
      stageInWords(view),
      /* @__PURE__ */ a$2("small", { children: [
        t(`preset.${view.rules.name}`),
        view.options.hints && /* @__PURE__ */ a$2("span", { role: "img", "aria-label": t("page.option.hints"), children: /* @__PURE__ */ a$2(Icon, { name: "bulb" }) })
      ] })
    ] }),
    table.tokens.first ? /* @__PURE__ */ a$2(IconButton, { icon: "smile", label: t("page.react"), onClick: () => setOpen("react") }) : /* @__PURE__ */ a$2(Button, { small: true, onClick: onJoin, text: t("page.sit_down") }),
    /* @__PURE__ */ a$2(SheetButton, { kind: "round", icon: "help", title: t("page.help"), children: /* @__PURE__ */ a$2("div", { class: layout.stack, translate: true, children: /* @__PURE__ */ a$2(Help, { rules: view.rules, aloud: view.aloud || view.options.aloud }) }) }),
    open2 === "menu" && /* @__PURE__ */ a$2(Menu, { ...props, onClose: close }),
    open2 === "react" && /* @__PURE__ */ a$2(ReactSheet, { ...props, onClose: close })
  ] });
}
const fitted = "Fitted_fitted";
const css$c = {
  fitted
};
function Fitted({ children }) {
  const frame = _$2(null);
  d$1(() => {
    const outer = frame.current;
    const inner = outer.firstElementChild;
    const watcher = new ResizeObserver(() => {
      const fit = Math.min(1, outer.clientHeight / inner.offsetHeight);
      inner.style.setProperty("--fit", String(fit));
    });
    watcher.observe(outer);
    watcher.observe(inner);
    return () => watcher.disconnect();
  }, []);
  return /* @__PURE__ */ a$2("div", { class: css$c.fitted, ref: frame, children: /* @__PURE__ */ a$2("div", { children }) });
}
const felt$1 = "Felt_felt";
const few = "Felt_few";
const some = "Felt_some";
const seat = "Felt_seat";
const avatar = "Felt_avatar";
const cupless = "Felt_cupless";
const plate = "Felt_plate";
const cry = "Felt_cry";
const state = "Felt_state";
const middle = "Felt_middle";
const caption = "Felt_caption";
const status = "Felt_status";
const yours = "Felt_yours";
const standing = "Felt_standing";
const bid$1 = "Felt_bid";
const coin = "Felt_coin";
const toss = "Felt_toss";
const facts = "Felt_facts";
const stake = "Felt_stake";
const flow = "Felt_flow";
const direction = "Felt_direction";
const bounced = "Felt_bounced";
const whirl = "Felt_whirl";
const seats = "Felt_seats";
const own = "Felt_own";
const big$1 = "Felt_big";
const many = "Felt_many";
const css$b = {
  felt: felt$1,
  few,
  some,
  seat,
  avatar,
  cupless,
  plate,
  cry,
  state,
  middle,
  caption,
  status,
  yours,
  standing,
  bid: bid$1,
  coin,
  toss,
  facts,
  stake,
  flow,
  direction,
  bounced,
  whirl,
  seats,
  own,
  big: big$1,
  many
};
const MOST_SEATS = 12;
const ARROW = "M9 39A42.5 42.5 0 0 1 61 9m-7.5-6.5L61 9l-9.5 3.5";
const PEN = { fill: "none", stroke: "currentcolor", "stroke-width": 3.5 };
const mayTurn = ({ rules: { settings }, seats: seats2 }) => seats2.filter((seat2) => seat2.dice).length > 2 && (settings.bounce === true || settings.direction === "opener");
const showsDirection = (view) => mayTurn(view) ? !view.aloud : view.direction < 0;
const directionInWords = (view) => t(view.direction > 0 ? "page.clockwise" : "page.anticlockwise");
const openingOf = (view) => view.round === 1 ? "page.toss" : "page.opens";
function statusOf({ table, view }) {
  if (view.aloud) return view.claim ? "page.aloud.confirming" : "page.aloud.shout";
  return !table.shared && table.due !== void 0 ? "page.turn.yours" : "page.turn";
}
const statusInWords = (props) => t(statusOf(props), { name: nameOf(props.view, props.view.turn) });
function places(seats2) {
  const flank = seats2 >= 9 ? 1 : 0;
  const side2 = seats2 >= 11 ? 3 : seats2 >= 7 ? 2 : seats2 >= 4 ? 1 : 0;
  const top2 = seats2 - 1 - 2 * (side2 + flank);
  const spread = (count2, gap) => Array.from({ length: count2 }, (_2, i2) => 0.5 + (i2 - (count2 - 1) / 2) * gap);
  const heights = spread(side2, side2 === 3 ? 0.25 : 0.34);
  return [
    [0.5, 1],
    ...spread(flank, 0).map(() => [0.08, 1]),
    ...heights.map((y2) => [0, 1 - y2]),
    ...spread(top2, top2 === 3 ? 0.42 : 0.7).map((x2) => [x2, 0]),
    ...heights.map((y2) => [1, y2]),
    ...spread(flank, 0).map(() => [0.92, 1])
  ];
}
function LastCall({ view, seat: seat2 }) {
  const call2 = callsOf(view).filter((move) => move.seat === seat2).pop()?.call;
  if (!call2) return null;
  const look2 = lookOf(view.rules);
  if (!readBid(call2)) {
    return /* @__PURE__ */ a$2(Bubble, { class: css$b.cry, label: callInWords(call2, look2), children: t(call2 === "double" ? "page.cry.double" : "page.cry.challenge") }, call2);
  }
  return /* @__PURE__ */ a$2(CallBubble, { call: call2, look: look2, standing: view.bid?.seat === seat2, brief: true }, call2);
}
function Seat(props) {
  const { view, index } = props;
  const seat2 = view.seats[index];
  const style = { "--x": props.place[0], "--y": props.place[1] };
  const awaited = view.claim ? view.waiting_for.includes(index) : view.turn === index;
  const state2 = stateOf(view, seat2);
  return /* @__PURE__ */ a$2("li", { class: css$b.seat, style, "aria-current": awaited || void 0, children: [
    /* @__PURE__ */ a$2(SeatPlate, { view, seat: index, compact: props.compact, class: css$b.plate }),
    /* @__PURE__ */ a$2(Piece, { children: [
      /* @__PURE__ */ a$2(
        Avatar,
        {
          seat: index,
          character: seat2.character,
          class: classes(css$b.avatar, !seat2.dice && css$b.cupless)
        },
        view.deal
      ),
      state2 ? /* @__PURE__ */ a$2(Bubble, { class: css$b.state, children: state2 }) : /* @__PURE__ */ a$2(LastCall, { view, seat: index })
    ] })
  ] });
}
function Middle({ view }) {
  const look2 = lookOf(view.rules);
  const lastBid = view.bids.filter(({ call: call2 }) => readBid(call2)).pop();
  const bid2 = view.claim ? { seat: view.claim.bidder, call: view.claim.bid } : lastBid;
  if (bid2) {
    return /* @__PURE__ */ a$2("div", { class: css$b.standing, children: [
      /* @__PURE__ */ a$2(NameInSentence, { class: css$b.caption, code: "page.bid.by", seat: bid2.seat }),
      /* @__PURE__ */ a$2(CallLabel, { call: bid2.call, look: look2, bidClass: css$b.bid })
    ] }, bid2.call);
  }
  const name2 = nameOf(view, view.opener);
  return /* @__PURE__ */ a$2("div", { class: css$b.standing, children: [
    view.round === 1 && /* @__PURE__ */ a$2("span", { class: css$b.coin, "aria-hidden": "true", children: [...name2][0] }),
    /* @__PURE__ */ a$2(NameInSentence, { class: css$b.caption, code: openingOf(view), seat: view.opener })
  ] });
}
function RoundFacts({ view }) {
  const known = !(view.aloud && view.ones_end_wilds);
  return /* @__PURE__ */ a$2(Facts, { dice: view.dice_in_play, class: css$b.facts, children: [
    known && /* @__PURE__ */ a$2(Wilds, { rules: view.rules, wild: view.wild, palifico: view.palifico }),
    showsDirection(view) && /* @__PURE__ */ a$2("span", { class: css$b.direction, role: "img", "aria-label": directionInWords(view), children: [
      /* @__PURE__ */ a$2(Icon, { name: "clockwise" }),
      /* @__PURE__ */ a$2("span", { children: directionInWords(view) })
    ] }),
    view.stake > 1 && /* @__PURE__ */ a$2("span", { class: css$b.stake, children: t("page.stake.of", { stake: view.stake }) }, view.stake)
  ] });
}
function Flow({ view }) {
  const turns = view.bids.filter(({ call: call2 }) => readBid(call2)?.reverse).length;
  return /* @__PURE__ */ a$2("svg", { class: css$b.flow, viewBox: "0 0 100 100", "aria-hidden": "true", children: /* @__PURE__ */ a$2("g", { class: classes(turns > 0 && css$b.bounced), ...PEN, "stroke-linecap": "round", children: [0, 120, 240].map((angle) => /* @__PURE__ */ a$2("path", { transform: `rotate(${angle} 50 50)`, d: ARROW }, angle)) }, turns) });
}
function Felt(props) {
  const { table, view } = props;
  const all = view.seats.map((seat2, index) => ({ seat: seat2, index }));
  const here2 = all.filter(({ seat: seat2 }) => seat2.dice || !seat2.left);
  const seats2 = here2.length > MOST_SEATS ? here2.filter(({ seat: seat2 }) => seat2.dice) : here2;
  const [own2] = table.mine();
  const ownPlace = seats2.findIndex(({ index }) => index === own2);
  const first = Math.max(ownPlace, 0);
  const rim = places(seats2.length);
  const place = (i2) => rim[(i2 - first + seats2.length) % seats2.length];
  const crowd = seats2.length > 6 ? "many" : seats2.length > 3 ? "some" : "few";
  const yours2 = table.mine([view.turn ?? -1]).length > 0;
  const status2 = statusOf(props);
  return /* @__PURE__ */ a$2(
    "section",
    {
      class: classes(css$b.felt, css$b[crowd], props.big ? css$b.big : css$b.own, props.class),
      style: { "--rows": seats2.length > 10 ? 5 : 4, "--direction": view.direction },
      "aria-label": t("page.table"),
      children: [
        showsDirection(view) && /* @__PURE__ */ a$2(Flow, { view }),
        /* @__PURE__ */ a$2("div", { class: css$b.middle, children: [
          /* @__PURE__ */ a$2("p", { class: classes(layout.cluster, css$b.status, yours2 && css$b.yours), children: [
            status2 === "page.turn" ? /* @__PURE__ */ a$2(NameInSentence, { code: status2, seat: view.turn }) : t(status2),
            /* @__PURE__ */ a$2(Countdown, { ...props })
          ] }),
          /* @__PURE__ */ a$2(Middle, { view }),
          /* @__PURE__ */ a$2(RoundFacts, { view })
        ] }),
        /* @__PURE__ */ a$2("ol", { class: css$b.seats, "data-roster": true, children: seats2.map(({ seat: seat2, index }, i2) => /* @__PURE__ */ a$2(
          Seat,
          {
            view,
            index,
            place: place(i2),
            compact: crowd !== "few"
          },
          seat2.id
        )) })
      ]
    }
  );
}
const history$1 = "History_history";
const bid = "History_bid";
const css$a = {
  history: history$1,
  bid
};
function History({ view, most }) {
  return /* @__PURE__ */ a$2("ol", { class: classes(layout.list, css$a.history), children: [
    callsOf(view).map(({ seat: seat2, call: call2 }, i2) => /* @__PURE__ */ a$2("li", { children: [
      /* @__PURE__ */ a$2(Cup, { player: seat2 }),
      /* @__PURE__ */ a$2(Name, { seat: seat2 }),
      /* @__PURE__ */ a$2(CallLabel, { call: call2, look: lookOf(view.rules), bidClass: css$a.bid })
    ] }, i2)).reverse().slice(0, most),
    /* @__PURE__ */ a$2("li", { class: typography.note, children: /* @__PURE__ */ a$2(NameInSentence, { code: openingOf(view), seat: view.opener }) })
  ] });
}
const side$1 = "Side_side";
const css$9 = {
  side: side$1
};
function Side(props) {
  return /* @__PURE__ */ a$2("aside", { class: classes(css$9.side, props.class), tabIndex: props.scrolls ? 0 : void 0, children: [
    /* @__PURE__ */ a$2("h2", { children: t("page.standings") }),
    props.children
  ] });
}
const bar = "BigScreen_bar";
const show = "BigScreen_show";
const footnote$1 = "BigScreen_footnote";
const lobby = "BigScreen_lobby";
const guests = "BigScreen_guests";
const stage = "BigScreen_stage";
const side = "BigScreen_side";
const logo = "BigScreen_logo";
const css$8 = {
  bar,
  show,
  footnote: footnote$1,
  lobby,
  guests,
  stage,
  side,
  logo
};
const MOST_ROWS = 12;
const MOST_BIDS = 5;
function BigLobby(props) {
  const { view } = props;
  return /* @__PURE__ */ a$2("main", { class: css$8.lobby, children: [
    /* @__PURE__ */ a$2(Invite, { ...props, on: "bigLobby" }),
    /* @__PURE__ */ a$2(Fitted, { children: [
      /* @__PURE__ */ a$2(Logo, { class: css$8.logo }),
      /* @__PURE__ */ a$2(HouseRules, { rules: view.rules, also: optionsInWords(view.options) }),
      /* @__PURE__ */ a$2("ul", { class: classes(layout.cluster, css$8.guests), "data-roster": true, children: view.seats.map(({ id }, seat2) => /* @__PURE__ */ a$2("li", { children: [
        /* @__PURE__ */ a$2(Cup, { player: seat2 }),
        /* @__PURE__ */ a$2(Name, { seat: seat2 })
      ] }, id)) })
    ] })
  ] });
}
function footnote({ view }) {
  if (view.claim) return claimInWords(view, view.claim);
  if (view.phase === "tiebreak") return t("page.tiebreak.ask");
  if (view.short_of_players) return t("page.short_of_players");
  return /* @__PURE__ */ a$2(Waiting, { view });
}
function BigScreen(props) {
  const { view } = props;
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Header, { class: css$8.bar, children: [
      /* @__PURE__ */ a$2("h1", { children: [
        stageInWords(view),
        /* @__PURE__ */ a$2("small", { children: t(`preset.${view.rules.name}`) })
      ] }),
      /* @__PURE__ */ a$2(EmoteRow, { ...props }),
      /* @__PURE__ */ a$2(SoundSwitch, {}),
      /* @__PURE__ */ a$2(LanguagePicker, {})
    ] }),
    view.phase === "lobby" ? /* @__PURE__ */ a$2(BigLobby, { ...props }) : /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2("main", { class: css$8.show, children: [
        view.phase === "bidding" ? /* @__PURE__ */ a$2(Felt, { ...props, big: true }) : /* @__PURE__ */ a$2(Stage, { class: css$8.stage, children: /* @__PURE__ */ a$2(Fitted, { children: [
          view.summary && /* @__PURE__ */ a$2(Summary, { view, big: true }),
          !view.summary && /* @__PURE__ */ a$2(CheckedReveal, { ...props, on: "bigScreen" })
        ] }) }),
        /* @__PURE__ */ a$2("p", { class: css$8.footnote, children: footnote(props) })
      ] }),
      /* @__PURE__ */ a$2(Side, { class: css$8.side, children: [
        /* @__PURE__ */ a$2(Fitted, { children: [
          /* @__PURE__ */ a$2(Standings, { view, most: MOST_ROWS }),
          view.seats.length <= 4 && view.phase !== "over" && !view.aloud && /* @__PURE__ */ a$2($, { children: [
            /* @__PURE__ */ a$2("h2", { children: t("page.history") }),
            /* @__PURE__ */ a$2(History, { view, most: MOST_BIDS })
          ] })
        ] }),
        /* @__PURE__ */ a$2(Invite, { ...props, on: "bigSide" })
      ] })
    ] })
  ] });
}
const flourish = "KillAll_flourish";
const curtain = "KillAll_curtain";
const css$7 = {
  flourish,
  curtain
};
const SHOWER = [...FACES, ...FACES, ...FACES];
const killsAll = (view) => view.phase === "reveal" && !!view.reveal?.kill_all;
function KillAll({ view }) {
  if (!view.reveal || !killsAll(view)) return null;
  return /* @__PURE__ */ a$2("div", { class: css$7.flourish, "aria-hidden": "true", children: [
    /* @__PURE__ */ a$2("div", { class: css$7.curtain, children: [
      /* @__PURE__ */ a$2("p", { children: nameOf(view, view.reveal.caller) }),
      /* @__PURE__ */ a$2("b", { lang: "zh", children: language$1.value === "zh-Hant" ? "通殺" : "通杀" }),
      language$1.value === "en" && /* @__PURE__ */ a$2("p", { children: t("page.kill_all") })
    ] }),
    killOutcome(view.reveal) === "sweep" && SHOWER.map((face2, i2) => /* @__PURE__ */ a$2("span", { style: { "--x": i2 * 7 % SHOWER.length, "--i": i2 }, children: /* @__PURE__ */ a$2(Die, { face: face2, look: lookOf(view.rules) }) }, i2))
  ] }, view.reveal.deal);
}
const turnCue = "Commentary_turnCue";
const css$6 = {
  turnCue
};
function cupInWords({ table, view }) {
  const dice2 = view.phase === "bidding" && table.holder !== void 0 ? view.you?.dice : void 0;
  if (!dice2?.length || covered.value) return "";
  const faces2 = listing(dice2.map((die2) => faceInWords(die2, lookOf(view.rules))));
  return t("page.cup.read", { round: view.round, dice: faces2 });
}
function announcement(props) {
  const { view } = props;
  if (view.summary) return say(view.summary.text);
  if (view.phase === "tiebreak") return t("page.tiebreak.ask");
  if (view.phase === "reveal" && view.reveal) {
    return revealInWords(view.reveal, namesOf(view), lookOf(view.rules));
  }
  if (view.phase !== "bidding") return "";
  if (view.claim) return claimInWords(view, view.claim);
  const last = callsOf(view).pop();
  const before = last ? moveInWords(nameOf(view, last.seat), last.call, lookOf(view.rules)) : t(view.palifico ? "page.round.palifico" : "page.round.dealt", { round: view.round });
  const turned = readBid(last?.call ?? "")?.reverse;
  const turn2 = turned ? [t("page.now", { what: directionInWords(view) })] : [];
  const raised2 = view.stake > 1 && (turned || last?.call === "double");
  const stake2 = raised2 ? [t("page.now", { what: t("page.stake.of", { stake: view.stake }) })] : [];
  return sentences([before, ...turn2, ...stake2, statusInWords(props)]);
}
function soundOf(view, myTurn) {
  if (view.reveal && killsAll(view)) return killOutcome(view.reveal) === "sweep" ? "sweep" : "kill";
  if (view.phase === "reveal" || view.phase === "over") return view.phase;
  if (view.phase !== "bidding") return void 0;
  if (myTurn && (view.bids.length || view.claim)) return "turn";
  if (readBid(view.bids[view.bids.length - 1]?.call ?? "")?.reverse) return "bounce";
  return view.bids.length || view.claim ? "bid" : "roll";
}
function Commentary(props) {
  const { table, view } = props;
  const myTurn = table.due !== void 0;
  const listening = useSettled(void 0);
  y$1(() => {
    const sound = soundOf(view, myTurn);
    if (sound) play(sound);
  }, [view.phase, view.deal, view.bids.length, !view.claim]);
  const title2 = myTurn ? `${t("page.turn.yours")} · Dicecup` : "Dicecup";
  y$1(() => {
    document.title = title2;
    return () => {
      document.title = "Dicecup";
    };
  }, [title2]);
  useArrivals(view.news, ({ text }) => {
    const shown2 = text.code === "news.toss" || view.phase === "lobby" || view.phase === "over" && text.code === "news.resigned";
    if (!shown2) toast(say(text));
  });
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("p", { class: layout.unseen, role: "status", id: "cup-announcer", children: listening && cupInWords(props) }),
    /* @__PURE__ */ a$2("p", { class: layout.unseen, role: "status", id: "announcer", children: listening && announcement(props) }),
    myTurn && /* @__PURE__ */ a$2("div", { class: css$6.turnCue }, view.step)
  ] });
}
const person = "ThatsMe_person";
const css$5 = {
  person
};
function askedInWords(view, player) {
  const [own2, host] = [view.seats.find(({ id }) => id === player), view.seats[view.host ?? -1]];
  if (host?.present && host !== own2) return ["page.thats_me.asked", nameOf(view, view.host)];
  if (own2?.present) return ["page.thats_me.other_device"];
  const others2 = seated(view).some((seat2) => !seat2.bot && seat2 !== own2);
  return [others2 ? "page.thats_me.no_host" : "page.thats_me.alone"];
}
function Asking({ table, view, player }) {
  const { busy: busy2, error, run } = useTask();
  const [code2, name2 = ""] = askedInWords(view, player);
  const cancel = () => run(() => table.seatRequest.cancel());
  return /* @__PURE__ */ a$2("div", { class: layout.prompt, children: [
    /* @__PURE__ */ a$2("p", { role: "status", children: t(code2, { name: name2 }) }),
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      /* @__PURE__ */ a$2(Button, { small: true, busy: busy2, onClick: cancel, text: t("page.cancel") }),
      code2 === "page.thats_me.alone" && /* @__PURE__ */ a$2(LinkButton, { small: true, href: "/", text: t("page.thats_me.new") })
    ] })
  ] });
}
function ThatsMe({ typed, ...props }) {
  const { table, view } = props;
  const [choosing, setChoosing] = s$1(false);
  const { pending, declined } = table.seatRequest;
  const { busy: busy2, error, run } = useTask();
  const people2 = seated(view).filter((seat2) => !seat2.bot);
  const named2 = people2.find((seat2) => nameKey(seat2.name) === nameKey(typed.trim()));
  const choose = (player) => {
    setChoosing(false);
    run(() => table.seatRequest.ask(player));
  };
  if (pending.value) return /* @__PURE__ */ a$2(Asking, { ...props, player: pending.value.player });
  if (!people2.length) return null;
  return /* @__PURE__ */ a$2($, { children: [
    declined.value && /* @__PURE__ */ a$2(Warning, { children: t("page.thats_me.declined") }),
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    /* @__PURE__ */ a$2(Button, { busy: busy2, onClick: () => named2 ? choose(named2.id) : setChoosing(true), children: named2 ? /* @__PURE__ */ a$2(NameInSentence, { code: "page.thats_me.named", seat: view.seats.indexOf(named2) }) : t("page.thats_me") }),
    choosing && /* @__PURE__ */ a$2(Sheet, { title: t("page.thats_me.which"), onClose: () => setChoosing(false), children: people2.map((seat2) => /* @__PURE__ */ a$2(Button, { class: css$5.person, onClick: () => choose(seat2.id), children: [
      /* @__PURE__ */ a$2(Cup, { player: view.seats.indexOf(seat2) }),
      /* @__PURE__ */ a$2(Name, { seat: view.seats.indexOf(seat2) })
    ] }, seat2.id)) })
  ] });
}
const podium = "Join_podium";
const css$4 = {
  podium
};
function whyClosed(view) {
  if (view.options.locked) return "locked";
  if (view.phase === "over") return "over";
  return seated(view).length >= view.rules.max_players ? "full" : "started";
}
function Company({ view }) {
  const seats2 = seated(view);
  const cups2 = seats2.map((seat2) => /* @__PURE__ */ a$2(Cup, { player: view.seats.indexOf(seat2) }, seat2.id));
  const host = nameOf(view, view.host);
  return /* @__PURE__ */ a$2(Podium, { class: css$4.podium, figures: cups2.slice(0, 6), children: [
    /* @__PURE__ */ a$2("h2", { children: view.host === null ? t("page.table") : t("page.table.of", { name: host }) }),
    /* @__PURE__ */ a$2("p", { children: t(`preset.${view.rules.name}`) }),
    /* @__PURE__ */ a$2("p", { class: typography.note, children: listing(seats2.map(labelOf$1)) })
  ] });
}
function Join({ table, view, onWatch }) {
  const relay = T(Relay);
  const [name2, setName] = s$1(myName.value);
  const task = useTask();
  const join = () => task.run(async () => {
    await table.join(name2);
    myName.value = name2;
  });
  const queued = relay && task.busy && !(view && table.connection.reachable.value);
  return /* @__PURE__ */ a$2(Page, { title: table.code, children: [
    view ? /* @__PURE__ */ a$2(Company, { view }) : /* @__PURE__ */ a$2(Podium, { class: css$4.podium, figures: [/* @__PURE__ */ a$2(Cup, { player: 0 }, 0)], children: [
      /* @__PURE__ */ a$2("h2", { children: t("page.table.of", { name: relay?.host ?? "" }) }),
      /* @__PURE__ */ a$2("p", { children: t("page.connecting") }),
      /* @__PURE__ */ a$2("p", { class: typography.note, children: relay?.host })
    ] }),
    !view || view.joinable ? /* @__PURE__ */ a$2(Form, { onSubmit: join, children: [
      /* @__PURE__ */ a$2(NameField, { value: name2, onInput: setName }),
      /* @__PURE__ */ a$2(Submit, { task, text: t(queued ? "relay.queued" : "page.sit_down") })
    ] }) : /* @__PURE__ */ a$2(Warning, { children: t(`page.closed.${whyClosed(view)}`) }),
    relay && /* @__PURE__ */ a$2(relay.Status, { table }),
    view && /* @__PURE__ */ a$2(ThatsMe, { table, view, typed: name2 }),
    view?.seats.map(
      (seat2, index) => seat2.offered && /* @__PURE__ */ a$2(
        Button,
        {
          label: t("page.take_over", { name: seat2.name }),
          ignoreTaps: task.busy,
          onClick: () => task.run(() => table.join(seat2.name, seat2.id)),
          children: /* @__PURE__ */ a$2(NameInSentence, { code: "page.take_over", seat: index })
        },
        seat2.id
      )
    ),
    /* @__PURE__ */ a$2("div", { class: layout.pair, children: [
      /* @__PURE__ */ a$2(Button, { kind: "quiet", icon: "eye", onClick: onWatch, text: t("page.watch") }),
      /* @__PURE__ */ a$2(LinkButton, { kind: "quiet", href: `/t/${table.code}/screen`, icon: "screen", children: t("page.big_screen") })
    ] })
  ] });
}
function TryAgain({ table }) {
  const retry2 = () => table.connection.tryAgain();
  return /* @__PURE__ */ a$2(Button, { kind: "gold", onClick: retry2, text: t("page.try_again") });
}
function NoTable({ table, error }) {
  y$1(() => {
    if (error.status === 404) closeTable(table.code).catch(ignoreFailure);
  }, [error]);
  const findable = table.transport.canFindTables;
  return /* @__PURE__ */ a$2(Page, { title: "Dicecup", children: [
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    error.curable && /* @__PURE__ */ a$2(TryAgain, { table }),
    error.curable && /* @__PURE__ */ a$2(LinkButton, { href: "/cup", text: t("app.cup") }),
    !error.curable && !findable && /* @__PURE__ */ a$2(LinkButton, { href: "/games", text: t("study.games") }),
    !error.curable && findable && /* @__PURE__ */ a$2("div", { class: layout.card, children: /* @__PURE__ */ a$2(JoinByCode, {}) })
  ] });
}
function Stalled({ table, error }) {
  return /* @__PURE__ */ a$2(Sheet, { title: t("page.stalled"), onClose: () => table.connection.tryAgain(), children: [
    /* @__PURE__ */ a$2(ErrorMessage, { error }),
    /* @__PURE__ */ a$2(TryAgain, { table }),
    /* @__PURE__ */ a$2(LinkButton, { href: "/games", text: t("study.games") })
  ] });
}
function Onlooker({ table, view }) {
  const me = view.seats[view.you?.seat ?? -1];
  const sitIn = () => table.sendAs(view.you?.seat ?? null, { type: "sit_in" });
  let why = "next_round";
  if (!me) why = "watching";
  else if (isBlind(view)) why = view.aloud ? "blind_aloud" : "blind";
  else if (me.sitting_out) why = "sitting_out";
  else if (!me.dice && !view.rules.allows.drop_in) why = "out";
  return /* @__PURE__ */ a$2("div", { class: layout.prompt, children: [
    /* @__PURE__ */ a$2("p", { children: t(`page.onlooker.${why}`) }),
    me?.sitting_out && /* @__PURE__ */ a$2(Button, { kind: "gold", onClick: sitIn, text: t("page.sit_in") })
  ] });
}
function Confirming({ table, view, claim }) {
  const { step: step2, you } = view;
  const vouching = you?.may_confirm && table.holder !== void 0 ? [you.seat] : [];
  const [seat2] = [...table.mine(view.waiting_for), ...vouching];
  const answer2 = (agree) => table.sendAs(seat2 ?? null, { type: "confirm", agree, step: step2 });
  return /* @__PURE__ */ a$2("div", { class: layout.prompt, children: [
    /* @__PURE__ */ a$2("p", { children: claimInWords(view, claim) }),
    seat2 === void 0 ? /* @__PURE__ */ a$2($, { children: [
      /* @__PURE__ */ a$2("p", { class: typography.note, children: /* @__PURE__ */ a$2(Waiting, { view }) }),
      you?.may_withdraw && /* @__PURE__ */ a$2(SteadyButton, { small: true, onClick: () => table.send({ type: "withdraw", step: step2 }), children: t("aloud.withdraw") })
    ] }) : /* @__PURE__ */ a$2($, { children: [
      table.shared && /* @__PURE__ */ a$2(NameInSentence, { centred: true, code: "aloud.confirm.who", seat: seat2 }),
      /* @__PURE__ */ a$2(YesOrNo, { no: "aloud.reject", yes: "aloud.confirm", onPick: answer2 }, `${step2}/${seat2}`)
    ] })
  ] });
}
function Entering({ table, view }) {
  const [open2, setOpen] = useOpenFor(view.deal);
  const { holder } = table;
  const cups2 = view.seats.map((seat2) => seat2.dice);
  const players2 = cups2.flatMap((dice2, seat2) => dice2 ? [seat2] : []);
  const dealtIn = holder !== void 0 && players2.includes(holder);
  const playing = dealtIn && !isBlind(view);
  const caller2 = dealtIn ? holder : players2[0] ?? 0;
  const confirms = holder !== void 0;
  return /* @__PURE__ */ a$2($, { children: [
    holder !== void 0 && !playing && /* @__PURE__ */ a$2(Onlooker, { table, view }),
    /* @__PURE__ */ a$2("div", { class: playing ? layout.prompt : layout.stack, children: [
      playing && /* @__PURE__ */ a$2("p", { class: typography.note, children: t(view.short_of_players ? "page.short_of_players" : "aloud.how") }),
      /* @__PURE__ */ a$2(SteadyButton, { kind: "red", takesFocus: true, onClick: () => setOpen(true), children: t(view.draft ? "aloud.open.again" : "aloud.open") })
    ] }),
    open2 && /* @__PURE__ */ a$2(
      EntrySheet,
      {
        view,
        title: t("aloud.last_bid"),
        action: t("aloud.send"),
        cups: cups2,
        start: view.draft ? entryOf(view.draft) : blankEntry(caller2, players2, view),
        onSend: (fields) => table.send({ type: "shout", ...fields, deal: view.deal, confirms }),
        onClose: () => setOpen(false)
      }
    )
  ] });
}
function AloudControls(props) {
  if (props.view.claim) return /* @__PURE__ */ a$2(Confirming, { ...props, claim: props.view.claim });
  return props.table.tokens.first ? /* @__PURE__ */ a$2(Entering, { ...props }) : /* @__PURE__ */ a$2(Onlooker, { ...props });
}
const hint = "Hint_hint";
const foot = "Hint_foot";
const css$3 = {
  hint,
  foot
};
function LiveHint({ table, view, onCall }) {
  const options = { token: table.tokenOf(view.you?.seat ?? null), seconds: 20 };
  const load = () => request(table.transport, `${table.path}/hint`, options);
  const { value: hint2, error, reload } = useLoad(load);
  if (hint2?.step !== view.step) return /* @__PURE__ */ a$2(Pending, { error, onRetry: reload });
  const { best } = hint2;
  const { seat: seat2 = 0, dice: hand2 = [] } = view.you ?? {};
  const position = { ...view, seat: seat2, hand: hand2, dice: view.seats.map(({ dice: dice2 }) => dice2) };
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(Advice, { hint: hint2, rules: view.rules, names: namesOf(view) }),
    /* @__PURE__ */ a$2(ExploreButton, { line: lineOf(view.rules, position, namesOf(view)) }),
    best && view.legal.includes(best) && /* @__PURE__ */ a$2("div", { class: classes(layout.foot, css$3.foot), children: /* @__PURE__ */ a$2(SteadyButton, { kind: "gold", onClick: () => onCall(best), children: t("coaching.hint.follow", {
      call: callInWords(forStake(best, view.stakes[best]), lookOf(view.rules))
    }) }) })
  ] });
}
function Hint({ table, view }) {
  const [open2, setOpen] = s$1(false);
  const title2 = t("coaching.hint");
  const key = `${view.step} ${view.you?.seat}`;
  const follow = (call2) => {
    setOpen(false);
    table.call(call2, view);
  };
  useKeys({ h: () => setOpen(true) });
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(IconButton, { kind: "raised", icon: "bulb", label: title2, onClick: () => setOpen(true) }),
    open2 && /* @__PURE__ */ a$2(Sheet, { title: title2, onClose: () => setOpen(false), children: /* @__PURE__ */ a$2("div", { class: classes(layout.stack, css$3.hint), "aria-live": "polite", children: /* @__PURE__ */ a$2(LiveHint, { table, view, onCall: follow }, key) }) })
  ] });
}
const title = "HandOver_title";
const others = "HandOver_others";
const css$2 = {
  title,
  others
};
function HandOver({ table }) {
  const { due } = table;
  const button2 = (seat2) => /* @__PURE__ */ a$2(
    SteadyButton,
    {
      kind: seat2 === due ? "gold" : void 0,
      small: seat2 !== due,
      takesFocus: seat2 === due,
      onClick: () => table.pickUp(seat2),
      children: /* @__PURE__ */ a$2(NameInSentence, { code: "page.pass.i_am", seat: seat2 })
    },
    seat2
  );
  const others2 = table.mine().filter((seat2) => seat2 !== due);
  return /* @__PURE__ */ a$2("div", { class: layout.prompt, children: [
    /* @__PURE__ */ a$2("h2", { class: classes(layout.line, css$2.title), children: [
      due !== void 0 && /* @__PURE__ */ a$2(Cup, { player: due }),
      due !== void 0 && /* @__PURE__ */ a$2(NameInSentence, { centred: true, code: "page.pass.to", seat: due }),
      due === void 0 && t("page.pass.who")
    ] }),
    due !== void 0 && button2(due),
    /* @__PURE__ */ a$2("div", { class: classes(layout.chips, css$2.others), children: others2.map(button2) })
  ] }, due);
}
const turn = "Turn_turn";
const felt = "Turn_felt";
const hand = "Turn_hand";
const hintPlace = "Turn_hintPlace";
const controls = "Turn_controls";
const aloud = "Turn_aloud";
const css$1 = {
  turn,
  felt,
  hand,
  hintPlace,
  controls,
  aloud
};
function Challenges({ table, view }) {
  const settled = useSettled(view.step);
  const calls2 = view.legal.filter(stakeOf);
  const exact = () => settled && view.legal.includes("exact") && table.call("exact", view);
  const least = view.stakes[calls2[0] ?? ""] ?? 1;
  const notes = [
    calls2.length > 0 && view.turn !== view.you?.seat && t("page.cut_in"),
    least > 1 && t(calls2.length > 1 ? "page.stake.from" : "page.stake.of", { stake: least })
  ].filter(Boolean);
  useKeys({ e: exact });
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2(
      ChallengeButton,
      {
        round: view,
        look: lookOf(view.rules),
        step: view.step,
        note: notes.join(" · "),
        proved: view.you?.proves,
        onCall: (call2) => table.call(call2, view)
      }
    ),
    view.rules.settings.exact === true && /* @__PURE__ */ a$2(Button, { disabled: !view.legal.includes("exact"), ignoreTaps: !settled, onClick: exact, children: t("page.exact") })
  ] });
}
function Calls(props) {
  const { table, view } = props;
  const look2 = lookOf(view.rules);
  const last = callsOf(view).pop();
  const call2 = (call22) => table.call(call22, view);
  if (last && view.legal.includes("accept")) {
    const said2 = moveInWords(nameOf(view, last.seat), last.call, look2);
    return /* @__PURE__ */ a$2(Answers, { said: said2, legal: view.legal, stakes: view.stakes, onCall: call2 });
  }
  if (!view.you?.dice.length && !view.legal.length) return /* @__PURE__ */ a$2(Onlooker, { ...props });
  const yours2 = view.turn === view.you?.seat && view.legal.length > 0;
  const waiting2 = /* @__PURE__ */ a$2(NameInSentence, { code: "page.waiting.one", seat: view.turn });
  const turned = view.stakes[view.legal.find((call22) => readBid(call22)?.reverse) ?? ""] ?? 0;
  return /* @__PURE__ */ a$2(
    BidPicker,
    {
      legal: view.legal,
      look: look2,
      reverse: mayTurn(view),
      bounceStake: turned > view.stake ? turned : void 0,
      zhai: view.rules.settings.wilds === "zhai",
      wild: view.wild,
      onesEndWilds: view.ones_end_wilds,
      step: view.step,
      placeholder: yours2 ? t("page.bid.none") : waiting2,
      onBid: call2
    },
    view.you?.seat
  );
}
function Turn(props) {
  const { table, view } = props;
  const you = table.holder === void 0 ? null : view.you;
  const putDown = () => table.phone.putDown();
  const passing = table.shared && !you;
  return /* @__PURE__ */ a$2("main", { class: css$1.turn, children: [
    /* @__PURE__ */ a$2(Felt, { ...props, class: css$1.felt }),
    /* @__PURE__ */ a$2("div", { class: classes(layout.tight, css$1.hand), "aria-busy": table.calling.value === view.step, children: [
      !view.aloud && /* @__PURE__ */ a$2(Strip, { children: [
        /* @__PURE__ */ a$2(SheetButton, { kind: "raised", icon: "history", title: t("page.history"), children: /* @__PURE__ */ a$2(History, { view }) }),
        you && /* @__PURE__ */ a$2(Challenges, { ...props }),
        you && /* @__PURE__ */ a$2("span", { class: css$1.hintPlace, children: you.hints && you.dice.length > 0 && /* @__PURE__ */ a$2(Hint, { ...props }) })
      ] }),
      /* @__PURE__ */ a$2("div", { class: classes(layout.tight, css$1.controls, view.aloud && css$1.aloud), children: [
        passing && !view.claim && /* @__PURE__ */ a$2(HandOver, { ...props }),
        !!you?.dice.length && /* @__PURE__ */ a$2("div", { class: layout.line, children: [
          /* @__PURE__ */ a$2(MyCup, { dice: you.dice, look: lookOf(view.rules), deal: view.deal }),
          table.shared && /* @__PURE__ */ a$2(IconButton, { kind: "raised", icon: "swap", label: t("page.pass"), onClick: putDown })
        ] }),
        view.aloud ? /* @__PURE__ */ a$2(AloudControls, { ...props }) : !passing && (absencePrompt(props) ?? /* @__PURE__ */ a$2(Calls, { ...props }))
      ] })
    ] })
  ] });
}
const PING_AFTER = 8;
const DEAD_AFTER = 11;
const TOUCH_EVERY = 15;
const ANSWER_WITHIN = 1.5;
const RESUME_EVENTS = ["online", "offline", "pageshow", "visibilitychange", RECOVERED];
class Feed {
  constructor(transport, path, listener) {
    this.transport = transport;
    this.path = path;
    this.listener = listener;
    this.pending = /* @__PURE__ */ new Map();
    this.ticks = 0;
    this.silentTicks = 0;
    this.failures = 0;
    this.nextTry = 0;
    this.resume = () => {
      if (!document.hidden) this.restart();
    };
  }
  start() {
    for (const event of RESUME_EVENTS) addEventListener(event, this.resume);
    this.timer = setInterval(() => this.tick(), 1e3);
    this.restart();
  }
  stop() {
    for (const event of RESUME_EVENTS) removeEventListener(event, this.resume);
    clearInterval(this.timer);
    this.timer = void 0;
    this.pause();
  }
  /** Stop asking, until `restart` or until the device comes back to life. */
  pause() {
    this.disconnect();
    this.stopPolling();
  }
  /** Drop the socket and the poll, and start again. iOS kills sockets without closing them. */
  restart() {
    if (!this.timer) return;
    this.pause();
    this.failures = this.nextTry = 0;
    this.poll();
  }
  /** Subscribe again, after the listener's tokens have changed. */
  resubscribe() {
    if (this.polling) this.restart();
    else this.subscribe();
  }
  /** Send a command on the socket, and return whether it was applied. If not, use a request. */
  send(command, token) {
    if (!token || token !== this.socketToken || this.polling) return Promise.resolve(false);
    return new Promise((answer2) => {
      this.pending.set(command.id, answer2);
      setTimeout(answer2, ANSWER_WITHIN * 1e3, false);
      this.write(command);
    }).finally(() => this.pending.delete(command.id));
  }
  async poll() {
    if (this.polling) return;
    this.polling = new AbortController();
    const { signal } = this.polling;
    let after = "";
    while (!signal.aborted) {
      const [token] = this.listener.tokens();
      try {
        const options = { token, signal, seconds: after ? 30 : 5 };
        const view = await request(this.transport, this.path + after, options);
        if (signal.aborted) return;
        const live = !!after;
        after = `?after=${view.version}`;
        this.listener.onReachable(true);
        this.listener.onView(view, live);
        this.connect();
      } catch (error) {
        if (signal.aborted) return;
        after = "";
        if (error.temporary) this.listener.onReachable(false);
        else this.listener.onError(error, token);
        await sleep(error.wait(800));
      }
    }
  }
  stopPolling() {
    this.polling?.abort();
    this.polling = void 0;
  }
  connect() {
    if (!this.transport.socket || this.socket || !this.timer || Date.now() < this.nextTry) return;
    this.silentTicks = 0;
    try {
      this.socket = this.transport.socket(this.path);
    } catch {
      this.onSocketLost();
      return;
    }
    this.socket.onopen = () => this.subscribe();
    this.socket.onclose = () => this.onSocketLost();
    this.socket.onmessage = ({ data }) => {
      this.silentTicks = 0;
      const message = JSON.parse(data);
      this.pending.get(message.done ?? message.id)?.("done" in message);
      if (!("version" in message)) return;
      this.failures = 0;
      this.stopPolling();
      this.listener.onReachable(true);
      this.listener.onView(message, true);
    };
  }
  subscribe() {
    const [token, ...also] = this.listener.tokens();
    this.socketToken = token;
    this.write(token ? { token, also } : {});
  }
  write(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
  disconnect() {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = this.socketToken = void 0;
    for (const answer2 of this.pending.values()) answer2(false);
  }
  onSocketLost() {
    this.disconnect();
    this.nextTry = Date.now() + Math.min(500 * 2 ** this.failures++, 6e4);
    this.poll();
  }
  tick() {
    if (this.socket && ++this.silentTicks >= DEAD_AFTER) this.onSocketLost();
    if (this.silentTicks === PING_AFTER) this.write({ type: "ping" });
    if (!this.polling) return;
    this.connect();
    if (this.ticks++ % TOUCH_EVERY) return;
    for (const token of this.listener.tokens().slice(1)) {
      request(this.transport, this.path, { token }).catch((error) => {
        if (!error.temporary) this.listener.onError(error, token);
      });
    }
  }
}
const SEAT_LOST = new ApiError(401, "page.seat_lost");
class TableConnection {
  constructor(transport, path, tokens, listener) {
    this.transport = transport;
    this.path = path;
    this.tokens = tokens;
    this.listener = listener;
    this.view = y(void 0);
    this.reachable = y(true);
    this.error = y(void 0);
    this.sending = /* @__PURE__ */ new Map();
    this.leaving = /* @__PURE__ */ new Set();
    this.feed = new Feed(transport, path, {
      tokens: () => tokens.held.map(({ token }) => token),
      onView: (view, live) => this.receive(view, live),
      onReachable: (reachable) => this.reachable.value = reachable,
      onError: (error, token) => this.refused(error, token)
    });
  }
  /** Start to follow the table, and return a function that stops. */
  open() {
    this.feed.start();
    return () => this.feed.stop();
  }
  tryAgain() {
    this.transport.retry?.();
    this.error.value = void 0;
    this.feed.restart();
  }
  /** Send a command, and return whether it was accepted. A double tap sends it once. */
  send(command, token) {
    const key = JSON.stringify([command, token]);
    const sending = this.sending.get(key) ?? this.dispatch(command, token).finally(() => this.sending.delete(key));
    this.sending.set(key, sending);
    return sending;
  }
  /** Start to act for the seat of `token`. */
  async addSeat(token) {
    if (this.tokens.has(token)) return;
    this.tokens.add(token);
    if (this.tokens.count > 1) {
      this.listener.onSeatsChanged();
      await this.identify(token);
    }
    this.feed.restart();
  }
  /** Follow the view of another seat on this device. */
  switchSeat(token) {
    if (token === this.tokens.first) return;
    this.tokens.putFirst(token);
    this.feed.resubscribe();
  }
  /** Give up a seat. Its token is kept until the table confirms, or the seat would have no owner. */
  async leaveSeat(token) {
    this.leaving.add(token);
    const left = await this.send({ type: "leave" }, token);
    if (left) this.dropSeat(token);
    this.leaving.delete(token);
    return left;
  }
  dropSeat(token) {
    if (!this.tokens.has(token)) return;
    this.tokens.remove(token);
    this.listener.onSeatsChanged();
    this.feed.restart();
  }
  async dispatch(command, token) {
    const once = { id: randomId(), ...command };
    if (await this.feed.send(once, token)) return true;
    try {
      const path = `${this.path}/commands`;
      const view = await postWithRetry(this.transport, path, once, token);
      const { first } = this.tokens;
      this.receive(token === first ? view : await this.fetchView(first).catch(() => view));
      return true;
    } catch (error) {
      if (this.leaving.has(token) && error.status === 401) return true;
      this.listener.onError(error);
      this.feed.restart();
      return false;
    }
  }
  fetchView(token) {
    return request(this.transport, this.path, { token });
  }
  /** Ask the table whose token this is. */
  async identify(token) {
    try {
      this.tokens.setPlayer(token, viewerOf(await this.fetchView(token)));
    } catch (error) {
      if (error.status === 401) this.refused(error, token);
    }
  }
  receive(view, live = true) {
    if (this.error.value?.curable) this.error.value = void 0;
    const [first, ...others2] = this.tokens.held;
    if (first && first.player === void 0 && view.you) {
      this.tokens.setPlayer(first.token, viewerOf(view));
    }
    if (first && (!view.you || viewerOf(view) !== this.tokens.held[0]?.player)) return;
    const before = this.view.value;
    if (before && view.version < before.version) {
      this.reloadIfRestored(before);
      return;
    }
    this.deadline = view.seconds_left === null ? void 0 : Date.now() + view.seconds_left * 1e3;
    this.view.value = view;
    this.listener.onView(view, before, live);
    for (const { token, player } of others2) {
      if (!seated(view).some((seat2) => seat2.id === player)) this.identify(token);
    }
  }
  /** An older view has only come late, unless the server has gone back to a backup. */
  reloadIfRestored(shown2) {
    this.fetchView(this.tokens.first).then(
      (fresh) => fresh.version < shown2.version && location.reload(),
      () => {
      }
    );
  }
  refused(error, token) {
    if (error.status === 401) {
      if (this.tokens.has(token) && !this.leaving.has(token)) this.listener.onError(SEAT_LOST);
      this.dropSeat(token);
    } else if (error.status === 429 && this.view.value) {
      this.reachable.value = false;
    } else {
      if (error.status === 404) this.tokens.clear();
      this.error.value = error;
      if (error.curable) this.feed.pause();
      else this.feed.stop();
    }
  }
}
const RETRY_AFTER = 2e3;
const isOpen = (view, { request: request2 }) => view.requests.some(({ id }) => id === request2);
class SeatRequest {
  constructor(transport, code2, onGranted) {
    this.transport = transport;
    this.code = code2;
    this.onGranted = onGranted;
    this.pending = y(void 0);
    this.declined = y(false);
    this.enqueue = taskQueue();
    this.path = `/tables/${encodeURIComponent(code2)}`;
    const asked = readLocal("asked", null);
    if (asked?.code === code2) this.pending.value = asked;
  }
  /** Ask for the seat of `player`. Throws an `ApiError` if the table refuses to ask. */
  ask(player) {
    this.declined.value = false;
    this.keep({ code: this.code, player, id: randomId() });
    return this.advance();
  }
  /** Withdraw any request. Return whether it had been granted already. Throws an `ApiError`. */
  cancel() {
    return this.enqueue(async () => {
      const asked = this.pending.value;
      if (!asked) return false;
      const { token } = await this.post({ id: asked.id, player: null });
      return this.settle(asked.token ?? token);
    });
  }
  /** Look for the answer, if a view suggests that there has been one. */
  follow(view) {
    const asked = this.pending.value;
    if (asked && !isOpen(view, asked)) this.advance().catch(() => {
    });
  }
  /** Send the request if it has no token yet, and act on its answer if it has one. */
  advance() {
    const step2 = async () => {
      let asked = this.pending.value;
      if (!asked) return;
      if (!asked.token) {
        asked = { ...asked, ...await this.post(asked) };
        this.keep(asked);
      }
      if (isOpen(await request(this.transport, this.path), asked)) return;
      this.declined.value = !await this.settle(asked.token ?? "");
    };
    return this.enqueue(step2).catch((error) => {
      const refused = !error.temporary && !error.curable && error.status !== 429;
      if (!refused) return this.retryLater(error.wait(RETRY_AFTER));
      this.keep(void 0);
      throw error;
    });
  }
  /** Try again soon, unless the player has left the table's screen. A view there does it then. */
  retryLater(wait) {
    const here2 = whileHere();
    clearTimeout(this.retry);
    this.retry = setTimeout(() => here2.aborted || this.advance().catch(() => {
    }), wait);
  }
  /** Take the seat if the token holds it, and return whether it does. */
  async settle(token) {
    const granted = await request(this.transport, this.path, { token }).then(
      () => true,
      (error) => error.status === 401 ? false : Promise.reject(error)
    );
    if (granted) await this.onGranted(token);
    this.keep(void 0);
    return granted;
  }
  post({ id, player }) {
    return postWithRetry(this.transport, `${this.path}/requests`, {
      player,
      ...id && { id }
    });
  }
  keep(asked) {
    writeLocal("asked", asked ?? null);
    this.pending.value = asked;
  }
}
class SharedPhone {
  constructor(code2) {
    this.code = code2;
    this.pickedUp = y(void 0);
    this.inDoubt = y(false);
    this.inDoubt.value = readLocal("in-doubt", "") === code2;
  }
  /** The id of the player who is holding it. */
  get holder() {
    return this.pickedUp.value?.player;
  }
  pickUp(view, seat2, due) {
    this.pickedUp.value = { player: view.seats[seat2]?.id, deal: view.deal, due };
    if (this.inDoubt.value) this.setDoubt(false);
  }
  putDown() {
    this.pickedUp.value = void 0;
  }
  /** Put the phone down at a new deal, after its holder's call, and when another seat here is due. */
  follow(view, due) {
    const last = this.pickedUp.value;
    const stillHeld = last?.deal === view.deal && (last.due === due || last.player === view.seats[due ?? -1]?.id);
    this.pickedUp.value = stillHeld ? { ...last, due } : void 0;
  }
  /** Ask who has the phone, because the people on it are changing. It has `seats` seats now. */
  changeHands(seats2) {
    this.setDoubt(seats2 === 1);
    this.putDown();
  }
  setDoubt(inDoubt) {
    this.inDoubt.value = inDoubt;
    writeLocal("in-doubt", inDoubt ? this.code : null);
  }
}
class Tokens {
  /** A spectator has none, and leaves those that another tab has saved alone. */
  constructor(code2, spectator) {
    this.code = code2;
    this.spectator = spectator;
    this.seats = y([]);
    if (!spectator) this.seats.value = savedSeats(code2);
  }
  get held() {
    return this.seats.value;
  }
  get first() {
    return this.held[0]?.token;
  }
  get count() {
    return this.held.length;
  }
  has(token) {
    return this.held.some((seat2) => seat2.token === token);
  }
  of(player) {
    if (player === void 0) return void 0;
    return this.held.find((seat2) => seat2.player === player)?.token;
  }
  add(token) {
    const saved2 = savedSeats(this.code);
    this.save(saved2.some((seat2) => seat2.token === token) ? saved2 : [...saved2, { token }]);
  }
  remove(token) {
    this.save(this.without(token));
  }
  clear() {
    this.save([]);
  }
  putFirst(token) {
    this.save([...this.held.filter((seat2) => seat2.token === token), ...this.without(token)]);
  }
  setPlayer(token, player) {
    this.save(this.held.map((seat2) => seat2.token === token ? { token, player } : seat2));
  }
  without(token) {
    return this.held.filter((seat2) => seat2.token !== token);
  }
  save(held) {
    this.seats.value = held;
    if (!this.spectator) saveSeats(this.code, held);
  }
}
class Table {
  constructor(transport, code2, spectator, listener) {
    this.transport = transport;
    this.code = code2;
    this.listener = listener;
    this.calling = y(void 0);
    this.joinId = randomId();
    this.inOrder = taskQueue();
    this.path = `/tables/${encodeURIComponent(code2)}`;
    this.tokens = new Tokens(code2, spectator);
    this.phone = new SharedPhone(code2);
    this.connection = new TableConnection(transport, this.path, this.tokens, {
      onView: (view, before, live) => {
        this.phone.follow(view, this.due);
        if (!spectator) this.seatRequest.follow(view);
        listener.onView(view, before, live);
      },
      onSeatsChanged: () => this.phone.changeHands(this.tokens.count),
      onError: listener.onError
    });
    this.seatRequest = new SeatRequest(transport, code2, (token) => this.connection.addSeat(token));
  }
  /** The newest view. */
  get view() {
    return this.connection.view.value;
  }
  /** Return the token for a seat, if this device holds it. */
  tokenOf(seat2) {
    return this.tokens.of(this.view?.seats[seat2 ?? -1]?.id);
  }
  /** Return those of `seats` that this device holds. */
  mine(seats2 = this.view?.seats.map((_2, seat2) => seat2) ?? []) {
    return seats2.filter((seat2) => this.tokenOf(seat2));
  }
  get isHost() {
    return !!this.tokenOf(this.view?.host ?? null);
  }
  /** Several people use this device, so no cup is shown until its owner asks. */
  get shared() {
    return this.tokens.count > (this.phone.inDoubt.value ? 0 : 1);
  }
  /** The seat on this device that the round is waiting for. */
  get due() {
    const { view } = this;
    return view && this.mine(view.claim ? view.waiting_for : [view.turn ?? -1])[0];
  }
  /** The seat of whoever is holding the device, if that is known. */
  get holder() {
    const { view } = this;
    if (!view?.you || !this.tokenOf(view.you.seat)) return void 0;
    return !this.shared || this.phone.holder === viewerOf(view) ? view.you.seat : void 0;
  }
  /** Record that the player in `seat` has the phone, and follow their view. */
  pickUp(seat2) {
    const token = this.tokenOf(seat2);
    if (token) this.connection.switchSeat(token);
    if (this.view) this.phone.pickUp(this.view, seat2, this.due);
  }
  /** Send a command for the seat whose view is shown, and return whether it was accepted. */
  send(command) {
    return this.connection.send(command, this.tokens.first);
  }
  /** Send a command for `seat`. Without that seat's token, nothing is sent. */
  async sendAs(seat2, command) {
    const token = this.tokenOf(seat2);
    if (!token) this.listener.onError(SEAT_LOST);
    return !!token && this.connection.send(command, token);
  }
  asHost(command) {
    return this.sendAs(this.view?.host ?? null, command);
  }
  /** Send a host's command after those queued before it, building it from the view that they left. */
  enqueue(command) {
    return this.inOrder(() => {
      const next2 = this.view && command(this.view);
      return !!next2 && this.asHost(next2);
    });
  }
  /** Make a call. The table refuses it if the round has moved on since `view`. */
  async call(call2, view) {
    if (this.calling.value === view.step) return;
    this.calling.value = view.step;
    await this.sendAs(view.you?.seat ?? null, { type: "call", call: call2, step: view.step });
    if (this.calling.value === view.step) this.calling.value = void 0;
  }
  /** Take a new seat, or the offered seat of `player`. Throws an `ApiError`. */
  async join(name2, player) {
    if (await this.seatRequest.cancel()) return;
    const body2 = { id: this.joinId, name: name2, player };
    const { token } = await postWithRetry(this.transport, `${this.path}/seats`, body2);
    this.joinId = randomId();
    await this.connection.addSeat(token);
  }
  async leave(seat2) {
    const token = this.tokenOf(seat2);
    return !!token && this.connection.leaveSeat(token);
  }
}
const page = "TablePage_page";
const killing = "TablePage_killing";
const overScreen = "TablePage_overScreen";
const keys = "TablePage_keys";
const top = "TablePage_top";
const withSide = "TablePage_withSide";
const big = "TablePage_big";
const css = {
  page,
  killing,
  overScreen,
  keys,
  top,
  withSide,
  big
};
function useTable(transport, code2, screen) {
  const onView = (view, before, live) => {
    saveSeals(code2, view, before, live);
    saveToHistory(transport, code2, view, table.tokens.held);
    carryMemory(table, view);
    climbOnWin(view);
  };
  const [table] = s$1(
    () => new Table(transport, code2, screen, { onView, onError: toastError })
  );
  y$1(() => table.connection.open(), []);
  return table;
}
function TablePage({ transport, code: code2, screen }) {
  const table = useTable(transport, code2, screen);
  const [watching, setWatching] = s$1(false);
  const relay = T(Relay);
  const { view } = table;
  useWakeLock(screen || !!view && (view.phase !== "over" || !!relay));
  const error = table.connection.error.value;
  if (error && !(error.curable && view)) return /* @__PURE__ */ a$2(NoTable, { table, error });
  const seated2 = table.tokens.count > 0;
  const seating = {
    names: view ? namesOf(view) : [],
    colours: coloursFor(view?.seats.map((seat2) => !seat2.left) ?? [])
  };
  if (!(screen || seated2 || watching) && (view || relay && !relay.expected)) {
    return /* @__PURE__ */ a$2(Seating.Provider, { value: seating, children: /* @__PURE__ */ a$2(Join, { table, view, onWatch: () => setWatching(true) }) });
  }
  if (!view || seated2 && !view.you) {
    const lost2 = !relay && !table.connection.reachable.value;
    return /* @__PURE__ */ a$2(Page, { title: "Dicecup", children: [
      relay && /* @__PURE__ */ a$2(relay.Status, { table }),
      /* @__PURE__ */ a$2(Loading, { children: t(lost2 ? "page.unreachable" : "page.connecting") })
    ] });
  }
  const props = { table, view };
  const withSide2 = screen ? view.phase !== "lobby" : inPlay(view);
  const size = classes(screen && css.big, withSide2 && css.withSide);
  return /* @__PURE__ */ a$2(Seating.Provider, { value: seating, children: /* @__PURE__ */ a$2("div", { class: classes(css.page, size, killsAll(view) && css.killing), "data-step": view.step, children: [
    screen && /* @__PURE__ */ a$2(BigScreen, { ...props }),
    screen && relay && /* @__PURE__ */ a$2("div", { class: css.overScreen, children: /* @__PURE__ */ a$2(relay.Status, { table }) }),
    !screen && /* @__PURE__ */ a$2(OwnScreen, { ...props, onJoin: () => setWatching(false) }),
    /* @__PURE__ */ a$2(Commentary, { ...props }),
    !relay && !table.connection.reachable.value && /* @__PURE__ */ a$2(Banner, { children: t("page.reconnecting") }),
    !screen && /* @__PURE__ */ a$2(Emotes, { ...props }),
    /* @__PURE__ */ a$2(KillAll, { view }),
    /* @__PURE__ */ a$2(FixSheet, { ...props }),
    error && /* @__PURE__ */ a$2(Stalled, { table, error })
  ] }) });
}
function OwnScreen({ onJoin, ...props }) {
  const { table, view } = props;
  const relay = T(Relay);
  return /* @__PURE__ */ a$2($, { children: [
    /* @__PURE__ */ a$2("div", { class: css.top, children: [
      /* @__PURE__ */ a$2(Bar, { ...props, onJoin }),
      relay && /* @__PURE__ */ a$2(relay.Status, { table }),
      table.connection.reachable.value && /* @__PURE__ */ a$2(Notices, { ...props })
    ] }),
    view.phase === "lobby" && /* @__PURE__ */ a$2(Lobby, { ...props }),
    view.phase === "bidding" && /* @__PURE__ */ a$2(Turn, { ...props }),
    (view.phase === "reveal" || view.phase === "tiebreak") && /* @__PURE__ */ a$2(RoundEnd, { ...props }),
    view.phase === "over" && /* @__PURE__ */ a$2(Over, { ...props }),
    inPlay(view) && /* @__PURE__ */ a$2(Side, { scrolls: true, children: [
      /* @__PURE__ */ a$2(Standings, { view }),
      /* @__PURE__ */ a$2("h2", { children: t("page.history") }),
      /* @__PURE__ */ a$2(History, { view }),
      /* @__PURE__ */ a$2("p", { class: classes(typography.note, typography.keys, css.keys), children: t("page.keys") })
    ] })
  ] });
}
const FINGER = 30;
function ignoreDoubleTaps() {
  let touch = false;
  let last;
  function stray(click) {
    if (!last) return false;
    const { clientX: x2, clientY: y2, timeStamp } = last.click;
    const near = Math.hypot(click.clientX - x2, click.clientY - y2) < FINGER;
    const second = touch ? near && click.timeStamp - timeStamp < SETTLING : click.detail > 1;
    return second && !last.control.contains(document.elementFromPoint(x2, y2));
  }
  function clicked(click) {
    if (!click.detail) return;
    if (stray(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      const target = click.target;
      last = { click, control: target.closest("a, button, label, summary") ?? target };
    }
  }
  addEventListener("pointerdown", ({ pointerType }) => touch = pointerType !== "mouse", true);
  addEventListener("click", clicked, true);
}
function Route({ transport, Table: Table2 = TablePage, alerts, status: status2 }) {
  const { pathname } = address$1.value;
  const table = tableAt(address$1.value);
  if (table) return /* @__PURE__ */ a$2(Table2, { transport, ...table }, pathname);
  const [, first] = pathname.split("/");
  if (first === "review") return /* @__PURE__ */ a$2(ReviewPage, {});
  if (first === "cup") return /* @__PURE__ */ a$2(CupPage, {});
  if (STUDY_PARTS.includes(first ?? "")) return /* @__PURE__ */ a$2(StudyPage, {});
  return /* @__PURE__ */ a$2(Home, { alerts, status: status2 }, address$1.value.search);
}
function App(props) {
  const [crashed] = b$2(console.error);
  if (crashed) {
    return /* @__PURE__ */ a$2(Page, { title: "Dicecup", children: [
      /* @__PURE__ */ a$2(Warning, { children: t("page.broken") }),
      /* @__PURE__ */ a$2(Button, { kind: "gold", onClick: () => location.reload(), text: t("page.reload") })
    ] });
  }
  return /* @__PURE__ */ a$2(PageTransport.Provider, { value: props.transport, children: [
    /* @__PURE__ */ a$2(Route, { ...props }),
    props.overlay,
    /* @__PURE__ */ a$2(Toasts, {})
  ] });
}
function showPage(props) {
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Tab" || !(target instanceof HTMLInputElement))
      document.body.toggleAttribute("data-keyboard", true);
  });
  ignoreDoubleTaps();
  const root = document.getElementById("app");
  const show2 = () => {
    x(() => {
      if (saveFailed.value) f(() => toast(t("page.unsaved"), true));
    });
    J(/* @__PURE__ */ a$2(App, { ...props }), root);
  };
  const wordless = () => root.textContent = "Dicecup did not load. Reload the page. 请刷新页面。";
  languageLoaded.then(show2, wordless);
}
const server = {
  canInvite: true,
  canFindTables: true,
  async send({ path, body: body2, token }, seconds, signal) {
    const stop = new AbortController();
    const abort = () => stop.abort();
    const timer = setTimeout(abort, seconds * 1e3);
    signal?.addEventListener("abort", abort);
    try {
      const response = await fetch(`/api${path}`, {
        method: body2 === void 0 ? "GET" : "POST",
        body: body2 === void 0 ? null : JSON.stringify(body2),
        headers: {
          "accept-language": language$1.peek(),
          "content-type": "application/json",
          ...token && { authorization: `Bearer ${token}` }
        },
        cache: "no-store",
        signal: stop.signal
      });
      const record = response.headers.get("content-type")?.startsWith("application/toml");
      return {
        status: response.status,
        body: await (record ? response.text() : response.json()),
        retryAfter: Number(response.headers.get("retry-after")) || 0
      };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  },
  socket: (path) => new WebSocket(`${location.origin.replace("http", "ws")}/api${path}/socket`)
};
showPage({ transport: server });
