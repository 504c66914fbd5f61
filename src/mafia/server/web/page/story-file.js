(function(){var hi=Object.defineProperty,e=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(e){throw n=[e],e}},t=(e,t)=>{let n=Object.setPrototypeOf({},null);for(var r in e)hi(n,r,{get:e[r],enumerable:!0});return t&1||hi(n,Symbol.toStringTag,{value:`Module`}),t&2?n:Object.preventExtensions(n)},K,i,a,o,s,c,l,u,d,f,p,m=Symbol.for(`pv`),h={},g=[],_=/^m(i|n|o|s|text|space)$/,v=Array.isArray,y=g.slice,b=Object.assign;function x(e){e&&e.parentNode&&e.remove()}function S(e,t,n,r,a){var o={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:m,__v:a||++i,__i:-1,__u:0};return!a&&K.vnode&&K.vnode(o),o}function C(e){return e.children}function w(e,t){this.props=e,this.context=t,this.__g=0}function T(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&T(e.__,e.__i+1)}function E(e){(8&e.__g||(e.__g|=8,o.push(e),c++))&&s==K.debounceRendering||((s=K.debounceRendering)||queueMicrotask)(D)}function D(){try{for(var e,t,n,r,i,a,u,d=1;o.length;)if(K.__k&&K.__k(),o.length>d&&o.sort(l),e=o.shift(),d=o.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,a=[],u=[],(n=b({constructor:m},t)).__v=t.__v+1,K.vnode&&K.vnode(n),j(i,n,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,a,r||T(t),32&t.__u,u),n.__v=t.__v,n.__.__k[n.__i]=n,M(a,n,u),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(e){return e&&(n.__e=e.__e)})}finally{(c=o.length)&&(s||queueMicrotask)(D)}}function ee(e,t,n,r,i,a,o,s,c,l,u){var d,f,p,m,_,y,b,x=r.__k||g;for(v(t)||(t=[t]),c=te(n,t,x,c,y=t.length),d=0;d<y;d++)(p=n.__k[d])!=null&&(f=~p.__i&&x[p.__i]||h,p.__i=d,b=j(e,p,f,i,a,o,s,c,l,u),m=p.__e,(f.ref!=p.ref||8&f.__u)&&(f.ref&&se(f.ref,null,p,f),p.ref&&u.push(p.ref,p.__c||m,p)),_||=m,!(4&p.__u)||p.__v&&c&&c==f.__e&&typeof p.type==`function`?typeof p.type==`function`&&b!==void 0?c=b:m&&(c=m.nextSibling):c=ne(p,c,e,!f.__v),f.__&&(f.__=f.__e=null),p.__u&=-21);return n.__e=_,c}function te(e,t,n,r,i){var a,o,s,c,l,u,d,f,p,h=n.length,g=h,_=0,y=0,b=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=b[a]=S(null,o):v(o)?o=b[a]=S(C,{children:o}):o.constructor===m&&o.__b?o=b[a]=S(o.type,o.props,o.key,o.ref,o.__v):b[a]=o,c=a+_,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=re(o,n,c,g))&&(g--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?_--:l==c+1?_++:l!=c&&(l>c?_--:_++,y=1)):(~l||(i>h?_--:i<h&&_++),typeof o.type!=`function`&&(o.__u|=4))):b[a]=null;if(y){for(u=[],d=[],a=0;a<i;a++)if((o=b[a])&&16&o.__u){for(_=0,f=u.length;_<f;)u[p=_+f>>1]<o.__i?_=p+1:f=p;u[_]=o.__i,d[a]=_+1}for(_=u.length;a--;)d[a]&&(d[a]==_?_--:b[a].__u|=4)}if(g)for(a=0;a<h;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=T(s)),ce(s,s));return r}function ne(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=ne(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=T(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function re(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function O(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function k(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||O(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||O(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=p[t]||(p[t]=A(t)),(e.__a||={})[t]=f,a=t!=(t=t.replace(d,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function A(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[u]==null)t[u]=f++;else if(t[u]<this.__a[e])return;return n(K.event?K.event(t):t)}}}function j(e,t,n,r,i,a,o,s,c,l){var u,d,f,p,h,_,v,y,S,E,D,te,ne,re,O,k,A,j,M=t.type;if(t.constructor!==m)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,d=a=[],u.nodeType==8?s=ie(u,a):a.push(u),s=a[0]||s),(u=K.__b)&&u(t);e:if(typeof M==`function`){f=o.length;try{if(y=t.props,S=(u=M.prototype)&&u.render,E=(u=M.contextType)&&r[u.__c],D=u?E?E.props.value:u.__:r,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(S?t.__c=p=new M(y,D):(t.__c=p=new w(y,D),p.constructor=M,p.render=le),E&&E.sub(p),p.state||(p.state={}),p.__n=r,p.__g|=8,p.__h=[],p.__k=[]),S&&(p.__s||(p.__s=p.state),M.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=b({},p.__s)),b(p.__s,M.getDerivedStateFromProps(y,p.__s)))),h=p.props,_=p.state,p.__v=t,n.__c){if(y!==h&&S&&!M.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(y,D),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&!1===p.shouldComponentUpdate(y,p.__s,D)){t.__v!=n.__v&&(p.props=y,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(e){e&&(e.__=t)}),g.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&o.push(p),s=T(n);break e}p.componentWillUpdate&&p.componentWillUpdate(y,p.__s,D),S&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(h,_,v)})}else S&&!M.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),S&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=D,p.props=y,p.__P=e,p.__g&=-5,te=K.__r,ne=S?1:25;do p.__g&=-9,te&&te(t),u=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--ne);S&&(g.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(r=b({},r,p.getChildContext())),S&&n.__c&&p.getSnapshotBeforeUpdate&&(v=p.getSnapshotBeforeUpdate(h,_)),re=u&&u.type===C&&u.key==null?u.props.children:u,y.__P&&(u=s,i=(e=y.__P).namespaceURI,c=a=null,n.props&&n.props.__P!=e&&(n.__k.some(function(e){e&&ce(e,e)}),n.__k=null),s=n.__k&&T(n,0)),s=ee(e,re,t,n,r,i,a,o,s,c,l),y.__P&&(t.__e=null,s=u),t.__u&=-161,d&&d.some(x),p.__h.length&&o.push(p),1&p.__g&&(p.__g&=-4)}catch(e){if(o.length=f,t.__v=null,c||a){if(e&&e.then){if(t.__u|=128|c,a){for(~(A=a.indexOf(s||void 0))||(A=a.length);(j=a[A-1])&&j.nodeType==8;)A--;for(;A<a.length;A++)if(j=a[A]){if(a[A]=null,O){if(j==k)break}else{if(j.nodeType!=8)break;j.data.startsWith(`$s`)&&(k=ie(O=j))}}}if(!O){for(;s&&s.nodeType==8&&s.nextSibling;)s=s.nextSibling;O=s}(u=ie(O=t.__c.__z||(t.__c.__z=O)))?(t.__e=O,s=u):t.__e=s,s&&=s.nextSibling}else a&&a.some(x)}else t.__e=n.__e;t.__k||=n.__k||[],t.__k.some(function(e){e&&(e.__=t)}),e&&e.then||ae(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),K.__e(e,t,n)}}else s=t.__e=oe(n.__e,t,n,r,i,a,o,c,l,e);return(u=K.diffed)&&u(t),s}function ie(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function ae(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ae))}function M(e,t,n){for(var r=0;r<n.length;)se(n[r++],n[r++],n[r++]);K.__c&&K.__c(t,e),e.some(function(t){try{e=t.__h,t.__h=[],e.some(function(e){e.call(t)})}catch(e){K.__e(e,t.__v)}})}function oe(e,t,n,r,i,a,o,s,c,l){var u,d,f,p,m,g,v,b,S=n.props||h,C=t.props,w=t.type;if(w==`svg`?i=`http://www.w3.org/2000/svg`:w==`math`?i=`http://www.w3.org/1998/Math/MathML`:i||=`http://www.w3.org/1999/xhtml`,a){for(u=0;u<a.length;u++)if((m=a[u])&&(w?m.localName==w:m.nodeType==3)){e=m,a[u]=null;break}}if(!e){if(b=l.ownerDocument||document,!w)return b.createTextNode(C);e=b.createElementNS(i,w,C.is?C:l),s&&=(K.__m&&K.__m(t,a),!1),a=null}if(w){if(l=w==`template`&&e.content||e,a=w==`textarea`&&C.defaultValue!=null?null:a&&y.call(l.childNodes),!s&&a)for(S={},u=0;u<e.attributes.length;u++)S[(m=e.attributes[u]).name]=m.value;for(u in S)m=S[u],u==`dangerouslySetInnerHTML`?f=m:u==`children`||u in C||u==`value`&&`defaultValue`in C||u==`checked`&&`defaultChecked`in C||k(e,u,null,m,i);for(u in C)m=C[u],u==`children`?p=m:u==`dangerouslySetInnerHTML`?d=m:u==`value`?g=m:u==`checked`?v=m:s&&typeof m!=`function`||S[u]===m||k(e,u,m,S[u],i);d?(s||f&&(d.__html==f.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(f&&(e.textContent=``),(w==`foreignObject`||i==`http://www.w3.org/1998/Math/MathML`&&_.test(w))&&(i=`http://www.w3.org/1999/xhtml`),ee(l,p,t,n,r,i,a,o,a?a[0]:n.__k&&T(n,0),s,c),a&&a.some(x)),s&&w!=`textarea`||(u=`value`,w==`progress`&&g==null?e.removeAttribute(u):g==null||g===e[u]&&(w!=`progress`||g)||k(e,u,g,S[u],i),u=`checked`,v!=null&&v!=e[u]&&k(e,u,v,S[u],i))}else S===C||s&&e.data==C||(e.data=C);return e}function se(e,t,n,r){try{typeof e==`function`?t?t.__x=e(t)||1:(r&&=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t==`function`?t():e(null)):e.current=t}catch(e){K.__e(e,n)}}function ce(e,t,n){var r,i,a,o;if(K.unmount&&K.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||se(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(e){K.__e(e,t)}r.__P=r.__n=null}if(r=e.__k)for(o=0;o<r.length;o++)r[o]&&ce(r[o],t,typeof e.type!=`function`||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(i=ie(r,a=[]))&&(r==e.__e&&a.some(x),x(i),x(r)),x(e.__e)),e.__e=e.__c=e.__=null}function le(e,t,n){return this.constructor(e,n)}function ue(e,t){var n,r,i,a;K.__&&K.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=S(C,{children:[e]}),i=[],a=[],j(t,t.__k,r||h,h,t.namespaceURI,r?null:t.firstChild?y.call(t.childNodes):null,i,r?r.__e:t.firstChild,n,a),M(i,t.__k,a),t.__k.props.children=null}K={__e:function(e,t,n,r){for(var i,a,o;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((o=(a=i.constructor)&&a.getDerivedStateFromError)&&i.setState(a.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),o=1),o&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw c=0,e}},i=0,a=function(e){return e!=null&&e.constructor===m},w.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=b({},this.state)),typeof e==`function`&&(e=e(b({},n),this.props)),e&&(b(n,e),this.__v&&(t&&this.__k.push(t),E(this)))},w.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),E(this))},w.prototype.render=C,o=[],c=0,l=function(e,t){return e.__v.__b-t.__v.__b},u=Symbol(),d=/(PointerCapture)$|Capture$/i,f=0,p={};var N=class{constructor(e){this.value=e}valueOf(){return this.value}},P=class extends N{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},F=class extends N{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},de=class e extends N{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof N)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof N&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},fe=100,pe=`⁨`,me=`⁩`;function he(e,t,n){return n===t||n instanceof F&&t instanceof F&&n.value===t.value||t instanceof F&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function ge(e,t,n){return t[n]?I(e,t[n].value):(e.reportError(RangeError(`No default`)),new P)}function _e(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=et(e,i.value):n.push(et(e,i));return{positional:n,named:r}}function et(e,t){switch(t.type){case`str`:return t.value;case`num`:return new F(t.value,{minimumFractionDigits:t.precision});case`var`:return tt(e,t);case`mesg`:return nt(e,t);case`term`:return rt(e,t);case`func`:return it(e,t);case`select`:return at(e,t);default:return new P}}function tt(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new P(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new P(`$${t}`);if(n instanceof N)return n;switch(typeof n){case`string`:return n;case`number`:return new F(n);case`object`:if(de.supportsValue(n))return new de(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new P(`$${t}`)}}function nt(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new P(t);if(n){let i=r.attributes[n];return i?I(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new P(`${t}.${n}`))}return r.value?I(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new P(t))}function rt(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new P(i);if(n){let t=a.attributes[n];if(t){e.params=_e(e,r).named;let n=I(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new P(`${i}.${n}`)}e.params=_e(e,r).named;let o=I(e,a.value);return e.params=null,o}function it(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new P(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new P(`${t}()`);try{let t=_e(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new P(`${t}()`)}}function at(e,{selector:t,variants:n,star:r}){let i=et(e,t);if(i instanceof P)return ge(e,n,r);for(let t of n)if(he(e,i,et(e,t.key)))return I(e,t.value);return ge(e,n,r)}function ot(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new P;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>fe)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${fe}`);r&&n.push(pe),n.push(et(e,i).toString(e)),r&&n.push(me)}return e.dirty.delete(t),n.join(``)}function I(e,t){return typeof t==`string`?e.bundle._transform(t):ot(e,t)}var st=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function ct(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var lt=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function ut(e,t){let n=e[0];if(n instanceof P)return new P(`NUMBER(${n.valueOf()})`);if(n instanceof F)return new F(n.valueOf(),{...n.opts,...ct(t,lt)});if(n instanceof de)return new F(n.toNumber(),{...ct(t,lt)});throw TypeError(`Invalid argument to NUMBER`)}var dt=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function ft(e,t){let n=e[0];if(n instanceof P)return new P(`DATETIME(${n.valueOf()})`);if(n instanceof de||n instanceof F)return new de(n,ct(t,dt));throw TypeError(`Invalid argument to DATETIME`)}var pt=new Map;function mt(e){let t=Array.isArray(e)?e.join(` `):e,n=pt.get(t);return n===void 0&&(n=new Map,pt.set(t,n)),n}var ht=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:ut,DATETIME:ft,...t},this._useIsolating=n,this._transform=r,this._intls=mt(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new st(this,n,t);try{return ot(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new P().toString(r);throw e}}},gt=/^(-?[a-zA-Z][\w-]*) *= */gm,_t=/\.([a-zA-Z][\w-]*) *= */y,en=/\*?\[/y,tn=/(-?[0-9]+(?:\.([0-9]+))?)/y,nn=/([a-zA-Z][\w-]*)/y,rn=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,an=/^[A-Z][A-Z0-9_-]*$/,on=/([^{}\n\r]+)/y,sn=/([^\\"\n\r]*)/y,cn=/\\([\\"])/y,ln=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,un=/^\n+/,dn=/ +$/,fn=/ *\r?\n/g,pn=/( *)$/,mn=/{\s*/y,hn=/\s*}/y,gn=/\[\s*/y,_n=/\s*] */y,er=/\s*\(\s*/y,tr=/\s*->\s*/y,nr=/\s*:\s*/y,rr=/\s*,?\s*/y,ir=/\s+/y,ar=class{constructor(e){this.body=[],gt.lastIndex=0;let t=0;for(;;){let n=gt.exec(e);if(n===null)break;t=gt.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=c(),r=function(){let e=Object.create(null);for(;n(_t);){let t=o(_t),n=c();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}();if(t===null&&Object.keys(r).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:r}}function c(){let r;if(n(on)&&(r=o(on)),e[t]===`{`||e[t]===`}`)return l(r?[r]:[],1/0);let i=_();return i?r?l([r,i],i.length):(i.value=v(i.value,un),l([i],i.length)):r?v(r,dn):null}function l(r=[],i){for(;;){if(n(on)){r.push(o(on));continue}if(e[t]===`{`){r.push(u());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=_();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=v(s,dn));let c=[];for(let e of r)e instanceof or&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function u(){i(mn,SyntaxError);let e=d();if(i(hn))return e;if(i(tr)){let t=function(){let e=[],t=0,i;for(;n(en);){r(`*`)&&(i=t);let n=p(),a=c();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}();return i(hn,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function d(){if(e[t]===`{`)return u();if(n(rn)){let[,n,r,o=null]=a(rn);if(n===`$`)return{type:`var`,name:r};if(i(er)){let a=function(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(f()),i(rr)}}();if(n===`-`)return{type:`term`,name:r,attr:o,args:a};if(an.test(r))return{type:`func`,name:r,args:a};throw SyntaxError(`Function names must be all upper-case`)}return n===`-`?{type:`term`,name:r,attr:o,args:[]}:{type:`mesg`,name:r,attr:o}}return m()}function f(){let e=d();return e.type===`mesg`&&i(nr)?{type:`narg`,name:e.name,value:m()}:e}function p(){i(gn,SyntaxError);let e;return e=n(tn)?h():{type:`str`,value:o(nn)},i(_n,SyntaxError),e}function m(){if(n(tn))return h();if(e[t]===`"`)return function(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(sn),e[t]===`\\`)n+=g();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}();throw SyntaxError(`Invalid expression`)}function h(){let[,e,t=``]=a(tn),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function g(){if(n(cn))return o(cn);if(n(ln)){let[,e,t]=a(ln),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function _(){let n=t;switch(i(ir),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return y(e.slice(n,t))}return e[t-1]===` `&&y(e.slice(n,t))}function v(e,t){return e.replace(t,``)}function y(e){return new or(e.replace(fn,`
`),pn.exec(e)[1].length)}}},or=class{constructor(e,t){this.value=e,this.length=t}},sr,L,cr,lr=Object.is,ur=0,dr=[],fr=[],R=K,pr=R.__r,mr=R.diffed,hr=R.__c,gr=R.unmount;function _r(e){var t=sr++;R.__h&&R.__h(L,t,ur||e),ur=0;var n=L.__H||(L.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function ei(e){return ur=1,ti(mi,e)}function ti(e,t,n){var r,i=_r(2);return i.t=e,i.__c||(i.__=[n?n(t):mi(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);lr(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=L,L.__f||(L.__f=!0,L.shouldComponentUpdate=(r=L.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,lr(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function ni(e,t){var n=_r(3);!R.__s&&pi(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,L.__H.__h.push(n))}function ri(e,t){var n=_r(4);!R.__s&&pi(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,L.__h.push(n))}function ii(e){return ur=5,ai(function(){return{current:e}},[])}function ai(e,t){var n=_r(7);return pi(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function oi(e){for(var t,n=[],r=function(){try{di(t)}catch(r){e?R.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=fr.shift();)r();fr=n}function si(){var e;do for(oi(1);e=dr.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(di),t.__h.some(fi),t.__h=[]}catch(n){t.__h=[],R.__e(n,e.__v)}}while(fr.length)}R.__k=oi,R.__r=function(e){pr&&pr(e);var t=e.__c,n=t.__H;n&&(L==t?t.__h=[]:(n.__h.some(di),n.__h.some(fi)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),L=t,sr=0},R.diffed=function(e){mr&&mr(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ui(dr.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),L=null},R.__c=function(e,t){t.some(function(e){try{e.__h.some(di),e.__h=e.__h.filter(function(e){return!e.__||fi(e)})}catch(t){e.__h=[function(){throw t}]}}),hr&&hr(e,t)},R.unmount=function(e){gr&&gr(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,ui(fr.push(r))}else di(r)}catch(e){t=e}}),r.__H=void 0,t&&R.__e(t,r.__v))};var ci=typeof requestAnimationFrame==`function`;function li(e){var t=function(){clearTimeout(n),ci&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=ci&&requestAnimationFrame(t)}function ui(e){e!=1&&cr==R.requestAnimationFrame||((cr=R.requestAnimationFrame)||li)(si)}function di(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function fi(e){e.__c=e.__()}function pi(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!lr(t,e[n])})}function mi(e,t){return typeof t==`function`?t(e):t}var n=Symbol.for(`preact-signals`);function gi(){if(B>1)B--;else{var e,t=!1;for((function(){var e=oa;for(oa=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();na!==void 0;){var n=na;for(na=void 0,ra++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&la(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(ra=0,B--,t)throw e}}function _i(e){if(B>0)return e();aa=++ia,B++;try{return e()}finally{gi()}}var ea,z=void 0;function ta(e){var t=z,n=ea;ea=z=void 0;try{return e()}finally{z=t,ea=n}}var na=void 0,B=0,ra=0,ia=0,aa=0,oa=void 0,sa=0;function ca(e){if(z!==void 0){var t=e.n;if(t===void 0||t.t!==z)return t={i:0,S:e,p:z.s,n:void 0,t:z,e:void 0,x:void 0,r:t},z.s!==void 0&&(z.s.n=t),z.s=t,e.n=t,32&z.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=z.s,t.n=void 0,z.s.n=t,z.s=t),t}}function V(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}function H(e,t){return new V(e,t)}function la(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function ua(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function da(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function U(e,t){V.call(this,void 0,t),this.x=e,this.s=void 0,this.g=sa-1,this.f=4}function fa(e,t){return new U(e,t)}function pa(e){var t=e.j;if(e.j=void 0,typeof t==`function`){B++;var n=z;z=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,ma(e),t}finally{z=n,gi()}}}function ma(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,pa(e)}function ha(e){if(z!==this)throw Error(`Out-of-order effect`);da(this),z=e,this.f&=-2;try{8&this.f&&ma(this)}finally{gi()}}function W(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,ea&&ea.push(this)}V.prototype.brand=n,V.prototype.h=function(){return!0},V.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?ta(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},V.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&ta(function(){var e;(e=t.Z)==null||e.call(t)}))}},V.prototype.subscribe=function(e){var t=this;return G(function(){var n=t.value;ta(function(){return e(n)})},{name:`sub`})},V.prototype.valueOf=function(){return this.value},V.prototype.toString=function(){return this.value+``},V.prototype.toJSON=function(){return this.value},V.prototype.peek=function(){var e=this;return ta(function(){return e.value})},Object.defineProperty(V.prototype,"value",{get:function(){var e=ca(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(ra>100)throw Error(`Cycle detected`);(function(e){B!==0&&ra===0&&e.l!==aa&&(e.l=aa,oa={S:e,v:e.v,i:e.i,o:oa})})(this),this.v=e,this.i++,sa++,B++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{gi()}}}}),U.prototype=new V,U.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===sa))return!0;if(this.g=sa,this.f|=1,this.i>0&&!la(this))return this.f&=-2,!0;var e=z;try{ua(this),z=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return z=e,da(this),this.f&=-2,!0},U.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}V.prototype.S.call(this,e)},U.prototype.U=function(e){if(this.t!==void 0&&(V.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},U.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(U.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=ca(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}}),W.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},W.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,pa(this),ua(this),B++;var e=z;return z=this,ha.bind(this,e)},W.prototype.N=function(){2&this.f||(this.f|=2,this.u=na,na=this)},W.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||ma(this)},W.prototype.dispose=function(){this.d()};function G(e,t){var n=new W(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var ga,_a,eo=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,to=[];function r(e,t){K[e]=t.bind(null,K[e]||function(){})}function q(e){if(_a){var t=_a;_a=void 0,t()}_a=e&&e.S()}function no(e){var t=this,n=e.data,r=io(n);r.name=`ReactiveDom`,r.value=n;var i=ai(function(){for(var e=t,n=t.__v;n=n.__;)if(n.__c){n.__c.__$f|=4;break}var i=fa(function(){var e=r.value.value;return e===0?0:!0===e?``:e||``}),o=fa(function(){return!Array.isArray(i.value)&&!a(i.value)}),s=G(function(){if(this.N=so,o.value){var t=i.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),c=t.__$u.d;return t.__$u.d=function(){s(),c.call(this)},[o,i]},[]),o=i[0],s=i[1];return o.value?s.peek():s.value}function ro(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=H(n);return{o:function(e,t){a.value=e,r=t},d:G(function(){this.N=so;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}G(function(){ga=this.N})(),no.displayName=`ReactiveTextNode`,Object.defineProperties(V.prototype,{constructor:{configurable:!0,value:function(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?y.call(arguments,2):n),S(e,o,r,i,null)}(C,null).constructor},type:{configurable:!0,value:no},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),r(`__b`,function(e,t){if(q(),typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof V&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),r(`__r`,function(e,t){if(e(t),t.type!==C){q();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return G(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;eo&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),q(n)}}),r(`__e`,function(e,t,n,r){q(),e(t,n,r)}),r(`diffed`,function(e,t){q();var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=ro(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)}),r(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),r(`__k`,function(e){return ta(e)}),r(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),w.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};function io(e,t){return ai(function(){return H(e,t)},[])}var ao=function(e){queueMicrotask(function(){queueMicrotask(e)})};function oo(){_i(function(){for(var e;e=to.shift();)ga.call(e)})}function so(){to.push(this)===1&&(K.requestAnimationFrame||ao)(oo)}var co={request:(e,t)=>fetch(e,t?{method:`POST`,headers:{"content-type":`application/json`},body:t}:{})},lo=`town`,uo=[400,404,413],fo=new Map,po=H(null),mo;async function ho(e,t){try{let n=await co.request(e,t);if(n.ok||t&&n.status===400)return await n.json();if(uo.includes(n.status))return null}catch{}return await new Promise(e=>setTimeout(e,2e3)),ho(e,t)}function go(e,t){let n=e+t,r=fo.get(n)??ho(e,t);fo.delete(n),fo.set(n,r);for(let e of[...fo.keys()].slice(0,-12))fo.delete(e);return r}var _o=(e,t)=>e===`abilities`&&t?t.filter(({effect:e})=>!(`gang`in e&&e.gang)).map(({call:e,...t})=>t):t;async function es(e,{own:t,theme:n}){let r=JSON.stringify({own:t,theme:n},_o);return await go(`/api/own-cards/${e}`,r)??{code:`bad-request`,seat:0,n:0}}async function ts(e,t){if(mo)return mo;let n=`/api/cards/${e}`,r=t.theme||(t.whole||t.own.length?``:`first`),[i,a]=await Promise.all([r?go(`${n}/${r}`):null,t.own.length?es(e,t):null]),o=i??await go(n);if(!a||`code`in a)return o;let s=Object.entries(o.house).map(([e,t])=>[e,t?.concat(a.house[e]??[])]),c=[...o.cards,...a.cards];return{...o,cards:c,house:Object.fromEntries(s),words:o.words+a.words}}function ns(e){po.value=e}var rs=()=>po.value,is=e=>rs().cards.find(t=>t.id===e)??{id:e,team:`town`,abilities:[],either:!1,unique:!0,rivals:[],wins:`team`,needs:[],group:`others`,written:null},as=e=>rs().teams[e]?.card??``,os=()=>as(lo),ss=e=>e===`town`?`town`:rs().teams[e]?.gang?`gang`:`lone`,cs=new Map,ls=H({});addEventListener(`storage`,function(){ls.value={}});function us(e){try{return cs.get(e)??localStorage.getItem(`mafia.`+e)}catch{return null}}var ds=t({default:()=>``}),fs=e((()=>{})),ps=t({default:()=>``}),ms=e((()=>{})),hs=t({default:()=>``}),gs=e((()=>{})),_s=t({default:()=>``}),ec=e((()=>{})),tc=t({default:()=>``}),nc=e((()=>{})),rc=t({default:()=>``}),ic=e((()=>{})),ac=t({default:()=>``}),oc=e((()=>{})),sc=t({default:()=>``}),cc=e((()=>{})),lc=t({default:()=>``}),uc=e((()=>{})),dc=t({default:()=>``}),fc=e((()=>{})),pc=t({default:()=>mc}),mc,hc=e((()=>{mc=`## Teams and rulebooks

team-town = Town
team-mafia = Mafia
team-maniac = Maniac
team-yakuza = Yakuza
winner-town = The town wins
winner-mafia = The mafia wins
winner-maniac = The maniac wins
winner-yakuza = The yakuza wins
winner-draw = A draw
preset-classic = City
preset-gangster = With a gangster
preset-chat = As in the chats
preset-party = A big party
preset-sport = Sport
# A night's number, for a theme to count otherwise.
night-count = { $round }
    .n = { $n }
player = #{ $seat } { $name }

## What the rules refuse. Arguments: $seat and $n

refusal-deck-negative = A deck cannot have fewer than zero of a card.
refusal-too-few-players = A game needs at least { $n } players.
refusal-too-many-players = A table seats at most { $n } players.
refusal-deck-second-copy = A card with a move or a right of its own can be in the deck only once.
refusal-deck-rivals = Two cards in the deck stand in for each other. Keep one.
refusal-deck-no-mafia = The deck needs at least one mafia card.
refusal-deck-town-outnumbered = The town needs more cards than the mafia.
refusal-actor-out = Player { $seat } is not in the game.
refusal-target-out = Player { $n } is not in the game.
refusal-no-such-seat = The table has no seat { $n }.
refusal-not-yourself = You cannot choose yourself.
refusal-quiet-night = The first night is quiet: nobody acts.
refusal-no-power = This role does not act at night.
refusal-night-off = This role has no move tonight: it acts every other night.
refusal-not-first-night = This move is not made on the first night.
refusal-self-spent = You may choose yourself only once a game.
refusal-chosen-last-night = The same player cannot be chosen twice running.
refusal-power-spent = This move is used up.
refusal-chose-twice = Player { $seat } chooses only once.
refusal-no-self-heal = You may not heal yourself.
refusal-self-heal-spent = You may heal yourself only once a game.
refusal-healed-last-night = The same player cannot be healed two nights running.
refusal-silenced = Player { $seat } is silenced today and may only vote.
refusal-not-a-candidate = Player { $n } is not a candidate.
refusal-open-ballot = There are no nominations: everyone in the game is a candidate.
refusal-named-twice = Player { $n } may be named only once.
refusal-too-many-names = That is too many players: at most { $n }.
refusal-namings-spent = No tries are left. The next is in ten to twenty minutes.
refusal-bad-totals = Give each candidate one number, zero or more, and at most { $n } votes in all.
refusal-table-size = These rules are for exactly { $n } players.
refusal-first-victim = On the first night of shooting, you may not check your own target.
refusal-no-best-move = There is no best move now. It belongs to the victim of the first night of shooting, unless day 1 voted out two or more; and by a house rule, to day 1’s only leaver.
refusal-withdraw-first = Withdraw your earlier nomination first.
refusal-is-a-candidate = Player { $n } is already a candidate.
refusal-no-arbiter = There is no arbiter: no town player is out yet.
refusal-no-vote = Player { $seat } has no vote now.
refusal-nothing-to-show = The card of player { $seat } has no power by day.
refusal-only-yourself = This power falls only on its holder.
refusal-two-targets = This choice takes two players.
refusal-blast-first = First the player who is out must say whom they take along.
refusal-deck-heir = The deck has a successor, who needs exactly one card to succeed: a sergeant needs a commissar.
refusal-cards-too-many = A table can have { $n } cards of its own at most.
refusal-card-id = Card { $n } has a wrong or repeated id: it takes own_ and up to 20 small Latin letters or digits.
refusal-card-name = Card { $n } needs a name. It and the host’s line take one line each.
refusal-card-abilities = Card { $n } has more than three night choices.
refusal-card-ability-ids = The abilities of card { $n } need different ids, other than guess.
refusal-card-two-questions = Only one ability of card { $n } may learn something.
refusal-card-no-such-team = Card { $n } names a side that does not exist.
refusal-card-wrong-side = That does not suit the side of card { $n }: only a gang’s card has the last say or tells its gang, and only a town’s card can have a goal of its own.
refusal-card-no-such-card = Card { $n } refers to a card that does not exist.
refusal-card-cannot-become = Card { $n } cannot change like that. A change follows a yes or a gang’s shot, and the new card cannot be one of a kind or change again.
refusal-card-showing = The day power of card { $n } is impossible. Nobody attacks themselves, a bond is made only at night, and going out can only take a player along.
refusal-card-shot = Card { $n } gets the gang’s shot from its side, and cannot have another.
refusal-card-wakes = Card { $n } wakes at the wrong time: blocks and disguises come before questions.
refusal-card-tag = Card { $n } does not say whom it looks for, or says so where that has no meaning.
refusal-card-targets = Card { $n } compares two players, and learns anything else about one.
refusal-game-over = The game is already over.
refusal-not-asked = The game is not asking for this move now.
`})),gc=t({default:()=>``}),_c=e((()=>{})),el=t({default:()=>``}),tl=e((()=>{})),nl=t({default:()=>``}),rl=e((()=>{})),il=t({default:()=>``}),al=e((()=>{})),ol=t({default:()=>``}),sl=e((()=>{})),cl=t({default:()=>``}),ll=e((()=>{})),ul=t({default:()=>``}),dl=e((()=>{})),fl=t({default:()=>pl}),pl,ml=e((()=>{pl=`## Words that every screen uses

product = Mafia
room = Room { $code }
close = Close
cancel = Cancel
sure = Are you sure?
less = { $name }: less
more = { $name }: more
language = Language
time-left = Time left
fate-killed = killed
fate-jailed = jailed
fate-removed = left the game
mark-silenced = silenced
mark-votes =
    { $votes ->
        [0] no vote
       *[other] { $votes } votes
    }
mark-fouls = Fouls: { $fouls }
mark-away = offline
mark-ready = ready
mark-bot = bot

## What is happening

night-number = Night { $round }
day-number = Day { $round }
phase-lobby = Taking seats
phase-deal = The deal
phase-roll-call = Roll call
phase-night = The town sleeps
phase-dusk = Night falls
phase-meet = Meeting
phase-call = { card-turn }
phase-tell = The night’s news
phase-dying-word = { phase-last-word }
phase-confirm = Yes or no
phase-blast = A last move
phase-rest = The town sleeps
phase-morning = Morning
phase-speech = Speeches
phase-discussion = Discussion
phase-poll = The poll
phase-vote = The vote
phase-defence = Defence
phase-revote = Second vote
phase-arbiter = The arbiter
phase-last-word = Last word
phase-verdict = The verdict
phase-over = Game over

## When there is no room to show

trouble-connecting = Entering room { $code }…
trouble-offline = No connection to the game
    .advice = Check your Wi-Fi. This page connects by itself as soon as it can.
trouble-no-room = There is no room { $code }
    .advice = Check the number on the shared screen, or ask for the link again. A Telegram game is entered only by its link.
trouble-no-link = There is no room at this link
    .advice = Ask for the link again: it may have a mistake in it, or the room may have been deleted.
trouble-lost = There is no such page
    .advice = Check the address, or enter the room’s number on the home page. It has six digits.
trouble-shut = The room has been deleted
    .advice = Thanks for playing. You can open a new room from the home page.
trouble-locked = The room is locked
    .advice = Ask the room’s owner to unlock it. This page will update by itself, and stay in the room when it is locked again.
trouble-damaged = The room cannot be opened
    .advice = Its record on the server is damaged. Please open a new room.
trouble-too-many = Too many attempts
    .advice = Wait a minute and reload the page. Your seat is kept.
trouble-bad-message = This page is out of date
    .advice = Please reload it. Your seat is kept.
reload = Reload
go-home = Home page

## Notices, and the owner's controls

notice-offline = Connection lost. Reconnecting…
notice-paused = The game is paused
notice-eyes = Everyone, close your eyes. The night goes on.
notice-shared = The shared device is not connected. The night waits.
notice-stalled = Too few votes: the clock has stopped
notice-ownerless = Nobody is running the game
notice-idle = We have not heard from you for a while. To stay in the game, answer before nightfall.
    .here = I am here
notice-only-bots = Only bots are left in the game
notice-claim = A new device asks for the seat of { $player }, and will see the card. Check that it is really them.
    .late = Someone who waits for the next game has moved to a new device.
    .controls = Another device asks to run the game. This one will be signed out.
    .host = A new device asks for the host’s place. Check that it is really the host.
share-here = Share this one
approve = Allow
decline = Decline
pause = Pause
resume = Resume
add-time = +30 seconds
next = Next
    .sure = End this step now? Whoever has not chosen yet will miss their turn.
    .deal = Start the night without waiting? Everyone can still look at their card later.
close-vote = Close the vote
    .sure = Close the vote now?
take-controls = Take over
hurry = Skip to the end

## The menu

menu = Menu
menu-sound = Sound
menu-call = Voice chat
menu-music = Music and gong
menu-title = The event's title
menu-portraits = Photo and spoken name
    .photo = Photo
menu-invite = Invite
menu-club = The club's page
menu-screen = Open the shared screen
menu-take = Take the controls
menu-lock = Keep newcomers out
menu-home = Home page
menu-abandon = Abandon the game
    .sure = The game will end with no winner, and everyone will return to the lobby.
menu-leave = Leave the room
    .sure = You will give up your seat.
    .out = You will give up your seat, and can neither watch this game nor be its arbiter.
    .playing = You will be out of this game for good. To step away for a moment, you need not leave.
menu-shut = Delete the room
    .sure = The room will be gone for everyone, with its games and scores. This cannot be undone.
menu-rules = Rules of this game
menu-history = The game so far
menu-players = Players
menu-fouls = Fouls
menu-timers = Timers
history-empty = Nothing has happened yet.
history-round = Night and day { $round }

## A player's card and secrets

hold-card = Your card: hold to see it
    .how = Press the card and hold it. Let go, and it turns back.
deal-goal = By night the mafia kills; by day the town votes someone to jail. The town must find all the mafia.
secret = My card
    .morning = My card and my night
    .due = The night’s news
    .watch = Everyone's cards
    .how = press and hold
secret-no-news = The night left no private news for you.
secret-team = Your partners
secret-checks = Your checks
    .heard = What the checks found
secret-known = You know
secret-vote = Your vote: { $choice }
turned = { $player } is with you now: { card-noun }.
    .own = Your card has changed. It is now: { card-noun }.
numbered = { $words } #{ $n }
    .about = At night you are called by your card’s number: { $n }.
called-as =
    At night the host may call this card “the { $n ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $n }th
    } special role”.
found-by = What the { card-noun } learns
found-visitors =
    { $count ->
        [0] no visitors
       *[other] visited by #{ $seats }
    }
secret-all = All the cards
secret-arbiter = You are the arbiter for now: after two tied votes, you decide. That is why the other cards stay hidden.
check-answer = Your check
check-of = #{ $seat }: { $answer }
check-blocked = no answer
    .heading = No answer tonight
mark-you = you
mark-owner = runs the game
mark-candidate = nominated
note-visit = { $card } → { $seat }
note-voters = from #{ $seats }

## Questions

ask-masked = Choose a player
    .above = At night everyone chooses
    .hint = Hold “My card” to see your own question.
    .noted = Noted. Hold “My card” to check that your choice is in.
ask-suspect = Whom do you suspect?
    .hint = It changes nothing: at the end we learn whose intuition was best.
    .more = Whom else do you suspect?
ask-turn = Question { $at } of { $count }
    .to = To question { $at }
ask-instead = Or tap “Nobody” for your other move: { $move }.
second-target =
    .ask = Who is the second?
    .hint = The first is #{ $seat }. It takes one more player.
    .prompt = { card-name }: who is the second?
    .mark = the second player
ask-secret = The ballot is secret: only the count is told.
ask-blast = Whom do you take along?
    .hint = That player goes out with you. You may spare everyone.
aye = Yes
nay = No
ask-alone = You have no partners in the game: the choice is yours.
ask-nominate = Whom do you nominate?
    .hint = Talk it over, and propose one player for jail. You do not have to.
ask-speech = Your speech. Any nomination?
    .hint = You do not have to nominate. Press the button below when you are done.
ask-poll = Whom do you suspect?
    .hint = Name one or two: the most named become candidates.
ask-vote = Who goes to jail?
    .hint = The vote is open. You can change yours until it closes.
ask-arbiter = Who goes to jail?
    .hint = The town could not decide. It is up to the arbiter.
answer-sending = Sending…
answer-picked = Your choice is in. You can change it while the clock runs.
answer-passed = You chose nobody. You can change your mind while the clock runs.
answer-sealed = Your vote is in, and hidden under your card. You can still change it.
answer-lost = The chosen player has left the game. Choose again.
answer-missed = Your answer to question { $at } is not in. Go back to it with the arrow below.
answer-final = Confirm below: this choice cannot be changed.
answer-teammate = That is your own side. If you mean it, confirm below.
    .again = Not in yet: that is your own side. If you mean it, tap them again.
confirm = Choose #{ $seat }
    .nominate = Nominate #{ $seat }
pass = Nobody
    .vote = Abstain
    .sure = Choose nobody? You cannot change your mind.
ready = Got it
    .waiting = Waiting for the others
    .discussion = Ready to vote
    .speech = I have finished
ready-count = { $done } of { $all } ready

## While nothing is asked of a player

advice-speak = You have the floor
    .hint = The town is listening. Press the button below when you are done.
    .online = Write in the chat. Press the button below when you are done.
    .console = The town is listening. The host keeps the time.
advice-out = You are out
    .hint = Follow the game in silence, and give no hints.
    .online = Follow the game, and give the living no hints.
advice-shared = You use the shared device
    .hint = Make your choices and cast your votes there.
advice-sleep = Close your eyes
    .hint = Open them when the host calls your role.
    .device = When your role is called, choose on the shared device.
advice-silenced = You are silent today
    .hint = You were silenced. You may vote, but not speak.
advice-look = Look at your card
    .hint = Everyone does: the night may have brought private news.
advice-accused = The town decides
    .hint = The verdict is yours, so you do not vote.
advice-voted = Your vote is in
    .hint = Waiting for the others.
advice-no-vote = No vote today
    .hint = You sit this ballot out.
advice-blast = It is not over yet
    .hint = { $player } decides whom to take along.
advice-talk = Find the mafia
    .hint = Talk it over. The vote starts when time is up or everyone is ready.
    .console = Talk it over. The host will call the vote.
advice-listen = Listen
    .hint = { $player } has the floor.
advice-wait = One moment
    .hint = There is nothing for you to do now.
candidates = Candidates:
next-floor = Next to speak: { $player }
    .you = You speak next
end-speech = End the speech

## The shared screen

sky-night = Night
sky-day = Day
count-deal = Seen their card: { $done } of { $all }
count-discussion = Ready to vote: { $done } of { $all }
count-poll = Answered: { $done } of { $all }
count-vote = Voted: { $done } of { $all }
ballots-in = { $done } of { $all }

## Chat and history

chat = Chat
    .unread = Chat, new messages: { $count }
channel-mafia = night chat
channel-gang = { $team }: night chat
channel-dead = chat of the dead
ballot-nominations = Nominations
ballot-poll = The poll
ballot-vote = The vote
ballot-revote = Second vote
ballot-confirm = Verdict on { $player }
ballot-empty = Nobody was named
ballot-default = { $n ->
        [one] { $n } vote was not cast: by the rules it goes
       *[other] { $n } votes were not cast: by the rules they go
    } to the last candidate.
ballot-default-hands = By the rules, the vote of anyone who raised no hand goes to the last candidate.
feed-visits = Who went to whom at night

## The end

ending-won = You are on the winning side
    .apart = You got your way: a win of your own
ending-lost = Not your night, this time
team-apart = On their own
ending-sheet = Download the game sheet
ending-again = Play again
ending-wait = Waiting for the next game
    .named = { $name } will start the next game
`})),hl=t({default:()=>``}),gl=e((()=>{})),_l=t({default:()=>``}),eu=e((()=>{})),tu=t({default:()=>``}),nu=e((()=>{})),ru=t({default:()=>``}),iu=e((()=>{})),au=t({default:()=>``}),ou=e((()=>{})),su=t({default:()=>``}),cu=e((()=>{})),lu=t({default:()=>``}),uu=e((()=>{})),du=t({default:()=>fu}),fu,pu=e((()=>{fu=`## The story of a game. $player and $players are mentions.
## $gang is the noun of a player’s gang, and $copy says which holder of a card is meant.
## $role is the card that acts, $card is \`story-checked\`, and $by is \`story-delayer\` for a heal, or else \`story-blocker\`

story-scene-night = Night { $n }
story-scene-talk = Day { $n }, discussion
story-scene-speeches = Day { $n }, speeches
story-scene-vote = Day { $n }, vote
story-scene-revote = Day { $n }, { $ballot ->
        [2] second vote
        [3] third vote
       *[other] vote { $ballot }
    }
story-unfinished = The game is not over
story-undated = These are the whole day’s statements: the record does not say when each was made.
story-with-bot = { $name } / bot
story-bot-played = A bot played part of the game in seat { $n }, so that seat gets no awards.
story-guessed = In their sleep, { $players } { $n ->
        [1] suspects
       *[other] suspect
    } a killer.
story-near-heal-blocked = { $player } waits for the { card-noun }{ $copy }, but { $by } { $gender ->
        [feminine] her
        [masculine] him
       *[other] them
    }.
story-near-heal-failed = The { card-noun }{ $copy } comes to the right door and can do nothing: { $player } dies.
story-near-heal-early = The { card-noun }{ $copy } was one night out: { $gender ->
        [feminine] she
        [masculine] he
       *[other] they
    } watched over { $player } the night before.
story-near-heal-once = The { card-noun }{ $copy } came in time last night, but not tonight: { $player } dies.
story-near-heal-next-door = The { card-noun }{ $copy } is one door out: { $player } sits next to the patient.
story-near-check-untold = The { card-noun }{ $copy } is on the right track: { $player } is { $gang }. But { $gender ->
        [feminine] she does
        [masculine] he does
       *[other] they do
    } not see the morning.
story-near-check-fooled = { $player } passes the check: the { card-noun }{ $copy } cannot see { $card }.
story-near-check-disguised = { $player } is { $gang }, and yet passes the check: a disguise fools the { card-noun }{ $copy }.
story-near-check-blocked = { $player } is { $gang }, and but for { $by } the { card-noun }{ $copy } would know it.
story-checked = a { card-noun }
story-blocker = the { card-noun }
story-delayer = the { card-noun } has kept
story-near-one-vote = One more vote would have made it a tie: { $player } slips away.
story-near-tie-survived = It all comes down to one choice, and { $player } slips away.
story-near-unconfirmed = The vote is right, but the town does not confirm it: { $player } slips away.
story-near-alibi = The verdict is right, but an alibi lets { $player } slip away.

## The turning point

story-turning = The turning point
story-turning-jailed = { $n ->
        [1] { $players } goes to jail.
       *[other] { $players } go to jail.
    }
story-turning-killed = { $players } { $n ->
        [1] does
       *[other] do
    } not see the morning.
story-turning-struck = { $players } { $n ->
        [1] is
       *[other] are
    } put out of the game.
story-turning-becomes = { $player } takes a new card: { card-noun }.
story-turning-removed = { $players } { $n ->
        [1] leaves
       *[other] leave
    } the game.
story-turning-forfeit = An offence by { $player } decides the game.
story-turning-corrected = The host corrects the cards.
story-turning-saved = { $how ->
        [own] { $player } survives the attack.
        [ruling] The host’s ruling saves { $player }.
       *[guard] Thanks to the { card-noun }{ $copy }, { $player } lives.
    }
story-turning-missed = The night claims nobody.
story-turning-spared = The town jails nobody.
story-turning-odds = { $side ->
        [town] The town’s chance
       *[other] The { card-noun }’s chance
    }, by a rough estimate, went from { $before } to { $after }.

## Awards

story-award-intuition = Best intuition
    .why = Right guesses at night: { $hits } of { $tries }.
story-award-vote = Sharpest vote
    .why = Votes against killers: { $hits } of { $tries }.
story-award-save = Best save
    .why = { $whom ->
        [false] Night { night-count.n }: the { card-noun } picks the right night to stay home.
       *[true] Night { night-count.n }: { $player } lives.
    }
story-award-check = On the trail
    .why = Checked and found to be { $gang }: { $players }.
story-award-best-move = Best move
    .why = Named rightly: { $hits } of { $tries }.
story-award-shadow = Above suspicion
    .why = { $n ->
        [0] The { $gang } that nobody thought of.
       *[other] One of the { $gang }, and never more than { $n }% suspected.
    }
story-award-lone = All to plan
    .why = The town’s verdict was just what this card needed.
story-award-wronged = Wrongly jailed
    .why = Suspicion reached { $n }%, and the card was the town’s.

## The screens

story-title = The story of the game
story-failed = The story did not load. Check the connection.
story-retry = Try again
story-tab-scenes = Scenes
story-tab-suspicion = Suspicion
story-tab-awards = Awards
story-back = Back
story-on = Next
story-bluff = bluff
story-almost = So close
story-key-attack = { $scene ->
        [night] killers
       *[day] killers’ moves
    }
story-key-move = { $scene ->
        [night] town
       *[day] town’s moves
    }
story-key-hunch = suspicions
story-suspicion-about = How much of the table pointed at each player, by votes, words and guesses at night.
story-suspicion-row = { $player }, { $role }: at most { $n }%
story-no-awards = This game has no awards.
story-save-picture = Picture for a chat
story-save-file = Save the story
scores-title = The evening’s score
scores-player = Player
scores-wins = Wins
scores-games = Games
scores-draws = Draws
`})),mu=t({default:()=>``}),hu=e((()=>{})),gu=t({default:()=>``}),_u=e((()=>{})),ed=t({default:()=>``}),td=e((()=>{})),nd=t({default:()=>``}),rd=e((()=>{})),id=t({default:()=>``}),ad=e((()=>{})),od=t({default:()=>``}),sd=e((()=>{})),cd=t({default:()=>``}),ld=e((()=>{})),ud=t({default:()=>``}),dd=e((()=>{})),fd=t({default:()=>``}),pd=e((()=>{})),md=t({default:()=>``}),hd=e((()=>{})),gd=t({default:()=>``}),_d=e((()=>{})),ef=t({default:()=>tf}),tf,nf=e((()=>{tf=`## Teams and rulebooks

team-town = Город
team-mafia = Мафия
team-maniac = Маньяк
team-yakuza = Якудза
winner-town = Победа города
winner-mafia = Победа мафии
winner-maniac = Победа маньяка
winner-yakuza = Победа якудзы
winner-draw = Ничья
preset-classic = Городская
preset-gangster = С гангстером
preset-chat = Как в чатах
preset-party = Большая компания
preset-sport = Спортивная
# A night's number, for a theme to count otherwise.
night-count = { $round }
    .n = { $n }
player = №{ $seat } { $name }

## What the rules refuse. Arguments: $seat and $n

refusal-deck-negative = Карт не может быть меньше нуля.
refusal-too-few-players = Для игры нужно хотя бы { $n } игрока.
refusal-too-many-players = За столом не больше { $n } игроков.
refusal-deck-second-copy = Карта с особым ходом или правом может быть в колоде только одна.
refusal-deck-rivals = В колоде две карты, которые заменяют друг друга. Оставьте одну.
refusal-deck-no-mafia = В колоде нужна хотя бы одна карта мафии.
refusal-deck-town-outnumbered = Карт города должно быть больше, чем карт мафии.
refusal-actor-out = Игрока №{ $seat } нет в игре.
refusal-target-out = Игрока №{ $n } нет в игре.
refusal-no-such-seat = За столом нет места №{ $n }.
refusal-not-yourself = Себя выбрать нельзя.
refusal-quiet-night = Первая ночь тихая: никто не ходит.
refusal-no-power = У этой роли нет ночного хода.
refusal-night-off = Этой ночью роль не ходит: её ход — через ночь.
refusal-not-first-night = В первую ночь этого хода нет.
refusal-self-spent = Себя можно выбрать только раз за игру.
refusal-chosen-last-night = Нельзя выбирать одного игрока два хода подряд.
refusal-power-spent = Этот ход уже истрачен.
refusal-chose-twice = Игрок №{ $seat } выбирает только один раз.
refusal-no-self-heal = Себя лечить нельзя.
refusal-self-heal-spent = Себя можно лечить только раз за игру.
refusal-healed-last-night = Нельзя лечить одного игрока две ночи подряд.
refusal-silenced = Игрок №{ $seat } сегодня молчит и может только голосовать.
refusal-not-a-candidate = Игрока №{ $n } нет среди кандидатов.
refusal-open-ballot = Выдвигать никого не нужно: кандидаты — все, кто в игре.
refusal-named-twice = Игрока №{ $n } можно назвать только один раз.
refusal-too-many-names = Столько игроков выбрать нельзя: не больше { $n }.
refusal-namings-spent = Попытки кончились. Следующая — через 10–20 минут.
refusal-bad-totals = Каждому кандидату — одно число от нуля, а всего голосов не больше { $n }.
refusal-table-size = По этим правилам играют ровно { $n } человек.
refusal-first-victim = В первую ночь охоты нельзя проверять свою же цель.
refusal-no-best-move = Лучшего хода сейчас нет. Его делает тот, кто выбыл в первую ночь охоты, если в первый день ушло не больше одного игрока, а по правилу стола — ещё и единственный ушедший в первый день.
refusal-withdraw-first = Сначала снимите свою прежнюю кандидатуру.
refusal-is-a-candidate = Игрок №{ $n } уже выставлен.
refusal-no-arbiter = Арбитра нет: из города ещё никто не выбыл.
refusal-no-vote = Игрок { $seat } сейчас не голосует.
refusal-nothing-to-show = У карты игрока { $seat } нет дневного хода.
refusal-only-yourself = Этот ход действует только на того, кто его делает.
refusal-two-targets = Для этого хода нужны два игрока.
refusal-blast-first = Сначала выбывший должен решить, кого он заберёт с собой.
refusal-deck-heir = В колоде есть преемник, и ему нужна ровно одна карта, которую он сменит: например, сержанту — комиссар.
refusal-cards-too-many = За одним столом может быть не больше { $n } своих карт.
refusal-card-id = У карты №{ $n } неверный или повторный id: нужен own_ и до 20 латинских букв или цифр.
refusal-card-name = Карте №{ $n } нужно название. Оно и фраза ведущего пишутся в одну строку.
refusal-card-abilities = У карты №{ $n } больше трёх ночных ходов.
refusal-card-ability-ids = У ходов карты №{ $n } должны быть разные id, и не guess.
refusal-card-two-questions = Карта №{ $n } может что-то узнавать только одним из своих ходов.
refusal-card-no-such-team = У карты №{ $n } указана сторона, которой нет.
refusal-card-wrong-side = Карте №{ $n } это не подходит: решающее слово и доклад сообщникам бывают только в банде, а личная цель — только вне её.
refusal-card-no-such-card = Карта №{ $n } ссылается на карту, которой нет.
refusal-card-cannot-become = Карта №{ $n } не может так превращаться. Превращение следует за ответом «да» или выстрелом банды, а новая карта не может быть единственной в колоде или превращаться дальше.
refusal-card-showing = Дневной ход карты №{ $n } невозможен. Напасть на себя нельзя, связь бывает только ночью, а выбывая, можно только забрать игрока с собой.
refusal-card-shot = Общий выстрел карта №{ $n } получает от своей банды, добавлять его не нужно.
refusal-card-wakes = Карта №{ $n } просыпается не вовремя: помехи и маскировка идут раньше проверок.
refusal-card-tag = У карты №{ $n } не сказано, кого она ищет, или сказано там, где это не нужно.
refusal-card-targets = Карта №{ $n } сравнивает двух игроков, а всё остальное узнаёт об одном.
refusal-game-over = Игра уже окончена.
refusal-not-asked = Сейчас игра не ждёт такого хода.
`})),rf=t({default:()=>``}),af=e((()=>{})),of=t({default:()=>``}),sf=e((()=>{})),cf=t({default:()=>``}),lf=e((()=>{})),uf=t({default:()=>``}),df=e((()=>{})),ff=t({default:()=>``}),pf=e((()=>{})),mf=t({default:()=>``}),hf=e((()=>{})),gf=t({default:()=>``}),_f=e((()=>{})),ep=t({default:()=>tp}),tp,np=e((()=>{tp=`## Words that every screen uses

product = Мафия
room = Комната { $code }
close = Закрыть
cancel = Отмена
sure = Точно?
less = { $name }: меньше
more = { $name }: больше
language = Язык
time-left = Осталось времени
fate-killed = жертва
fate-jailed = в тюрьме
fate-removed = вне игры
mark-silenced = молчит
mark-votes =
    { $votes ->
        [0] без голоса
       *[other] { $votes } голоса
    }
mark-fouls = Фолов: { $fouls }
mark-away = не на связи
mark-ready = готово
mark-bot = бот

## What is happening

night-number = Ночь { $round }
day-number = День { $round }
phase-lobby = Собираем стол
phase-deal = Раздача карт
phase-roll-call = Знакомство
phase-night = Город спит
phase-dusk = Город засыпает
phase-meet = Знакомство
phase-call = { card-turn }
phase-tell = Новости ночи
phase-dying-word = { phase-last-word }
phase-confirm = Да или нет
phase-blast = Последний ход
phase-rest = Город спит
phase-morning = Утро
phase-speech = Речи по кругу
phase-discussion = Обсуждение
phase-poll = Опрос
phase-vote = Голосование
phase-defence = Защита
phase-revote = Второй тур
phase-arbiter = Слово арбитра
phase-last-word = Последнее слово
phase-verdict = Приговор
phase-over = Игра окончена

## When there is no room to show

trouble-connecting = Входим в комнату { $code }…
trouble-offline = Нет связи с игрой
    .advice = Проверьте Wi-Fi. Как только связь появится, мы подключимся сами.
trouble-no-room = Комнаты { $code } нет
    .advice = Сверьте номер с общим экраном или попросите ссылку ещё раз. В игру из Telegram входят только по ссылке.
trouble-no-link = По этой ссылке комнаты нет
    .advice = Попросите ссылку ещё раз: возможно, в ней ошибка или комнату уже удалили.
trouble-lost = Такой страницы нет
    .advice = Проверьте адрес или введите номер комнаты на главной. В нём шесть цифр.
trouble-shut = Комната удалена
    .advice = Спасибо за игру. Новую комнату можно открыть на главной.
trouble-locked = Комната закрыта
    .advice = Попросите хозяина комнаты открыть вход: эта страница обновится сама. Потом вход можно закрыть снова, и она останется в комнате.
trouble-damaged = Комната не открывается
    .advice = Её запись на сервере повреждена. Откройте новую комнату.
trouble-too-many = Слишком много попыток
    .advice = Подождите минуту и обновите страницу. Место за вами сохранится.
trouble-bad-message = Страница устарела
    .advice = Обновите её. Место за вами сохранится.
reload = Обновить
go-home = На главную

## Notices, and the owner's controls

notice-offline = Связь пропала. Подключаемся заново…
notice-paused = Игра на паузе
notice-eyes = Все закрывают глаза. Ночь продолжается.
notice-shared = Общее устройство не на связи. Ночь ждёт.
notice-stalled = Голосов мало, время остановлено
notice-ownerless = Игрой никто не управляет
notice-idle = Вас давно не слышно. Чтобы остаться в игре, отзовитесь до ночи.
    .here = Я здесь
notice-only-bots = В игре остались одни боты
notice-claim = { $player } хочет продолжить с нового устройства. Там откроется карта. Спросите, так ли это.
    .late = Кто-то из ждущих следующей игры перешёл на новое устройство.
    .controls = Другое устройство просит управление игрой. Это устройство отключится.
    .host = Новое устройство просит место ведущего. Спросите у ведущего, так ли это.
share-here = Сделать общим это
approve = Разрешить
decline = Отказать
pause = Пауза
resume = Продолжить
add-time = +30 секунд
next = Дальше
    .sure = Закончить этот шаг сейчас? Кто ещё не выбрал, уже не успеет.
    .deal = Начать ночь, не дожидаясь остальных? Свою карту можно посмотреть и позже.
close-vote = Подвести итог
    .sure = Закончить голосование сейчас?
take-controls = Взять на себя
hurry = Сразу к финалу

## The menu

menu = Меню
menu-sound = Звук
menu-call = Голосовой чат
menu-music = Музыка и гонг
menu-title = Название праздника
menu-portraits = Фото и имя вслух
    .photo = Фото
menu-invite = Пригласить
menu-club = Страница клуба
menu-screen = Открыть общий экран
menu-take = Взять управление
menu-lock = Не впускать новых
menu-home = На главную
menu-abandon = Прервать игру
    .sure = Игра закончится без победителя, и все вернутся к сбору стола.
menu-leave = Выйти из комнаты
    .sure = Ваше место за столом освободится.
    .out = Ваше место освободится, а в этой игре вы не сможете ни смотреть, ни быть арбитром.
    .playing = Вы выбудете из этой игры насовсем. Если нужно просто отойти, выходить не надо.
menu-shut = Удалить комнату
    .sure = Комната исчезнет у всех, вместе с играми и счётом вечера. Вернуть её будет нельзя.
menu-rules = Правила этой игры
menu-history = Ход игры
menu-players = Игроки
menu-fouls = Фолы
menu-timers = Таймеры
history-empty = Пока ничего не произошло.
history-round = Ночь и день { $round }

## A player's card and secrets

hold-card = Ваша карта: удерживайте, чтобы увидеть
    .how = Нажмите на карту и держите. Отпустите — и она закроется.
deal-goal = Ночью мафия убивает, днём город решает, кого посадить. Городу нужно найти всю мафию.
secret = Моя карта
    .morning = Моя карта и итог ночи
    .due = Новости ночи
    .watch = Чужие карты
    .how = нажмите и держите
secret-no-news = Лично для вас новостей с ночи нет.
secret-team = Ваши сообщники
secret-checks = Ваши проверки
    .heard = Итоги проверок
secret-known = Вы знаете
secret-vote = Ваш голос: { $choice }
turned = { $player } теперь с вами: { card-noun }.
    .own = Ваша карта сменилась: теперь вы — { card-noun }.
numbered = { $words } №{ $n }
    .about = Ночью вас позовут по номеру карты: { $n }.
called-as = Ночью ведущий может назвать эту карту так: «{ $n }-я особая роль».
found-by = Что узнаёт { card-noun }
found-visitors =
    { $count ->
        [0] гостей не было
       *[other] в гостях №{ $seats }
    }
secret-all = Все карты
secret-arbiter = Сейчас вы арбитр: если голоса дважды разделятся поровну, решать вам. Поэтому чужие карты пока закрыты.
check-answer = Итог проверки
check-of = №{ $seat } — { $answer }
check-blocked = ответа нет
    .heading = Сегодня без ответа
mark-you = это вы
mark-owner = управляет игрой
mark-candidate = кандидат
note-visit = { $card } → { $seat }
note-voters = от №{ $seats }

## Questions

ask-masked = Выберите игрока
    .above = Ночью выбирают все
    .hint = Ваш вопрос — под кнопкой «Моя карта».
    .noted = Отмечено. Проверьте под кнопкой «Моя карта», что выбор принят.
ask-suspect = Кого подозреваете?
    .hint = На игру это не влияет: в конце узнаем, у кого лучшая интуиция.
    .more = Кого ещё подозреваете?
ask-turn = Вопрос { $at } из { $count }
    .to = К вопросу { $at }
ask-instead = Или нажмите «Никого», и будет другой ход: { $move }.
second-target =
    .ask = Кто второй?
    .hint = Первый выбор — №{ $seat }. Нужен ещё один игрок.
    .prompt = { card-name }: кто второй?
    .mark = второй игрок
ask-secret = Голосование тайное: все узнают только счёт.
ask-blast = Кого заберёте с собой?
    .hint = Этот игрок выбудет вместе с вами. Можно никого не трогать.
aye = За
nay = Против
ask-alone = Сообщников в игре нет: решаете только вы.
ask-nominate = Кого выдвигаете?
    .hint = Обсуждайте и предлагайте, кого отправить в тюрьму. Выдвигать не обязательно.
ask-speech = Вам слово. Кого выдвигаете?
    .hint = Выдвигать не обязательно. Когда закончите речь, нажмите кнопку внизу.
ask-poll = Кого подозреваете?
    .hint = Назовите одного или двух: так определим кандидатов.
ask-vote = Кого в тюрьму?
    .hint = Голосование открытое. Пока оно идёт, голос можно изменить.
ask-arbiter = Кого в тюрьму?
    .hint = Город не смог решить. Слово за арбитром.
answer-sending = Отправляем…
answer-picked = Выбор принят. Пока идёт время, его можно изменить.
answer-passed = Вы никого не выбрали. Пока идёт время, можно передумать.
answer-sealed = Голос принят и спрятан под кнопку с картой. Его ещё можно изменить.
answer-lost = Выбранный игрок покинул игру. Выберите снова.
answer-missed = Ответ на вопрос { $at } не принят. Вернитесь к нему стрелкой внизу.
answer-final = Подтвердите внизу: изменить выбор будет нельзя.
answer-teammate = Это ваша команда. Если не ошиблись, подтвердите внизу.
    .again = Не принято: это ваша команда. Если не ошиблись, нажмите на игрока ещё раз.
confirm = Выбрать №{ $seat }
    .nominate = Выдвинуть №{ $seat }
pass = Никого
    .vote = Воздержаться
    .sure = Никого не выбирать? Передумать будет нельзя.
ready = Всё понятно
    .waiting = Ждём остальных
    .discussion = К голосованию
    .speech = У меня всё
ready-count = готовы { $done } из { $all }

## While nothing is asked of a player

advice-speak = Вам слово
    .hint = Город слушает. Когда закончите, нажмите кнопку внизу.
    .online = Пишите в чат. Когда закончите, нажмите кнопку внизу.
    .console = Город слушает. За временем следит ведущий.
advice-out = Вы выбыли
    .hint = Следите за игрой молча и не подсказывайте.
    .online = Следите за игрой. Живым не подсказывайте.
advice-shared = Вы на общем устройстве
    .hint = Выбирайте и голосуйте на нём.
advice-sleep = Закройте глаза
    .hint = Откроете, когда ведущий назовёт вашу роль.
    .device = Когда назовут вашу роль, выбирайте на общем устройстве.
advice-silenced = Сегодня вы молчите
    .hint = Вас лишили слова. Говорить нельзя, голосовать можно.
advice-look = Загляните в свою карту
    .hint = Смотрят все: за ночь могли появиться личные новости.
advice-accused = Город решает
    .hint = Это ваш приговор, поэтому вы не голосуете.
advice-voted = Голос принят
    .hint = Ждём остальных.
advice-no-vote = Сегодня вы без голоса
    .hint = В этом голосовании вы не участвуете.
advice-blast = Ещё не всё
    .hint = { $player } решает, кого забрать с собой.
advice-talk = Ищите мафию
    .hint = Обсуждайте. Голосуем, когда выйдет время или все будут готовы.
    .console = Обсуждайте. Голосование объявит ведущий.
advice-listen = Слушаем
    .hint = Говорит { $player }.
advice-wait = Ждём
    .hint = От вас сейчас ничего не требуется.
candidates = Кандидаты:
next-floor = Следом говорит { $player }
    .you = Следом говорите вы
end-speech = Закончить речь

## The shared screen

sky-night = Ночь
sky-day = День
count-deal = Посмотрели карту: { $done } из { $all }
count-discussion = Готовы голосовать: { $done } из { $all }
count-poll = Ответили: { $done } из { $all }
count-vote = Проголосовали: { $done } из { $all }
ballots-in = { $done } из { $all }

## Chat and history

chat = Чат
    .unread = Чат, новых сообщений: { $count }
channel-mafia = ночной чат
channel-gang = { $team }: ночной чат
channel-dead = чат выбывших
ballot-nominations = Выдвижение
ballot-poll = Опрос
ballot-vote = Голосование
ballot-revote = Второй тур
ballot-confirm = Приговор: { $player }
ballot-empty = Никого не назвали
ballot-default = { $n ->
        [one] { $n } голос не подан: по правилам его получает
        [few] { $n } голоса не поданы: по правилам их получает
       *[many] { $n } голосов не подано: по правилам их получает
    } последний кандидат.
ballot-default-hands = Голоса тех, кто не поднял руку, по правилам получает последний кандидат.
feed-visits = Кто к кому ходил ночью

## The end

ending-won = Вы в числе победителей
    .apart = Вы добились своего: это ваша победа
ending-lost = В этот раз вы проиграли
team-apart = Сами за себя
ending-sheet = Скачать протокол игры
ending-again = Сыграть ещё
ending-wait = Ждём следующую игру
    .named = Следующую игру начнёт { $name }
`})),rp=t({default:()=>``}),ip=e((()=>{})),ap=t({default:()=>``}),op=e((()=>{})),sp=t({default:()=>``}),cp=e((()=>{})),lp=t({default:()=>``}),up=e((()=>{})),dp=t({default:()=>``}),fp=e((()=>{})),pp=t({default:()=>``}),mp=e((()=>{})),hp=t({default:()=>``}),gp=e((()=>{})),_p=t({default:()=>em}),em,tm=e((()=>{em=`## The story of a game. $player and $players are mentions, so they stay in the nominative.
## $gang is the noun of a player’s gang, and $copy says which holder of a card is meant.
## $role is the card that acts, $card is \`story-checked\`, and $by is \`story-delayer\` for a heal, or else \`story-blocker\`

story-scene-night = Ночь { $n }
story-scene-talk = День { $n }, обсуждение
story-scene-speeches = День { $n }, речи
story-scene-vote = День { $n }, голосование
story-scene-revote = День { $n }, { $ballot ->
        [2] второй
        [3] третий
       *[other] { $ballot }-й
    } тур
story-unfinished = Игра не окончена
story-undated = Здесь реплики за весь день: когда именно прозвучала каждая, не записано.
story-with-bot = { $name } / бот
story-bot-played = На месте №{ $n } часть игры провёл бот, поэтому наград этому месту не достаётся.
story-guessed = { $players } этой ночью верно { $n ->
        [1] угадывает
       *[other] угадывают
    } убийцу.
story-near-heal-blocked = { $player } ждёт { card-accusative }{ $copy }, но { $gender ->
        [feminine] ту
       *[other] того
    } { $by }.
story-near-heal-failed = { card-name }{ $copy } приходит по верному адресу, но помочь не в силах: { $player } погибает.
story-near-heal-early = { card-name }{ $copy } { $gender ->
        [feminine] ошиблась на одну ночь: { $player } — её
        [masculine] ошибся на одну ночь: { $player } — его
       *[other] ошибается на одну ночь: { $player } —
    } вчерашний пациент.
story-near-heal-once = Прошлой ночью { card-noun }{ $copy } { $gender ->
        [feminine] успела
        [masculine] успел
       *[other] успевает
    }, а этой — нет: { $player } погибает.
story-near-heal-next-door = { card-name }{ $copy } { $gender ->
        [feminine] ошиблась
        [masculine] ошибся
       *[other] ошибается
    } дверью: { $player } сидит рядом с пациентом.
story-near-check-untold = { card-name }{ $copy } на верном пути: { $player } — { $gang }. Но до утра { card-noun }{ $copy } не доживает.
story-near-check-fooled = { $player } проходит проверку: { $card } { card-noun }{ $copy } не видит.
story-near-check-disguised = { $player } — { $gang }, но проходит проверку: { card-noun }{ $copy } не замечает маскировки.
story-near-check-blocked = { $player } — { $gang }, и { card-noun }{ $copy } { $gender ->
        [feminine] узнала бы это, если бы не { $by }
        [masculine] узнал бы это, если бы не { $by }
       *[other] на верном пути, но мешает { $by }
    }.
story-checked = { card-accusative }
story-blocker = { card-noun }
story-delayer = { $gender ->
        [feminine] задержала
        [masculine] задержал
       *[other] задерживает
    } { card-noun }
story-near-one-vote = До равенства не хватило одного голоса: { $player } ускользает.
story-near-tie-survived = Всё решает один выбор, и { $player } ускользает.
story-near-unconfirmed = Выбор верный, но город его не подтверждает: { $player } ускользает.
story-near-alibi = Приговор верный, но { $player } ускользает благодаря алиби.

## The turning point

story-turning = Поворотный момент
story-turning-jailed = { $n ->
        [1] В тюрьму отправляется { $players }.
       *[other] По итогам голосования выбывают { $players }.
    }
story-turning-killed = До утра не { $n ->
        [1] доживает
       *[other] доживают
    } { $players }.
story-turning-struck = Из игры { $n ->
        [1] выбывает
       *[other] выбывают
    } { $players }.
story-turning-becomes = { $player } меняет карту: теперь это { card-noun }.
story-turning-removed = Игру { $n ->
        [1] покидает
       *[other] покидают
    } { $players }.
story-turning-forfeit = Всё решает нарушение: его допускает { $player }.
story-turning-corrected = Ведущий исправляет карты.
story-turning-saved = { $how ->
        [own] Нападение не удаётся: { $player } остаётся в живых.
        [ruling] По решению ведущего { $player } остаётся в игре.
       *[guard] Благодаря { card-dative }{ $copy } { $player } остаётся в живых.
    }
story-turning-missed = Ночь проходит без жертв.
story-turning-spared = Город никого не отправляет в тюрьму.
story-turning-odds = { $side ->
        [town] Шансы города
       *[other] Шансы { card-genitive }
    } по примерной оценке: было { $before }, стало { $after }.

## Awards

story-award-intuition = Лучшая интуиция
    .why = Верных ночных догадок: { $hits } из { $tries }.
story-award-vote = Меткий голос
    .why = Голосов против убийц: { $hits } из { $tries }.
story-award-save = Лучшее спасение
    .why = { $whom ->
        [false] Ночь { night-count.n }: { card-noun } вовремя остаётся дома.
       *[true] Ночь { night-count.n }: { $player } остаётся в живых.
    }
story-award-check = Верный след
    .why = На проверке — { $gang }: { $players }.
story-award-best-move = Лучший ход
    .why = Попаданий: { $hits } из { $tries }.
story-award-shadow = Вне подозрений
    .why = { $n ->
        [0] Это { $gang }, но никто и не подумал.
       *[other] Это { $gang }, а подозрение не поднималось выше { $n }%.
    }
story-award-lone = Всё по плану
    .why = Именно такого решения города и ждала эта карта.
story-award-wronged = Судебная ошибка
    .why = Подозрение дошло до { $n }%, а карта оказалась мирной.

## The screens

story-title = История игры
story-failed = История не загрузилась. Проверьте связь.
story-retry = Попробовать снова
story-tab-scenes = Ход игры
story-tab-suspicion = Подозрения
story-tab-awards = Итоги
story-back = Назад
story-on = Дальше
story-bluff = блеф
story-almost = Чуть-чуть
story-key-attack = { $scene ->
        [night] убийцы
       *[day] ходы убийц
    }
story-key-move = { $scene ->
        [night] город
       *[day] ходы города
    }
story-key-hunch = подозрения
story-suspicion-about = Какая доля стола указывала на игрока: голосами, словами и ночными догадками.
story-suspicion-row = { $player }, { $role }: самое большее { $n }%
story-no-awards = В этой игре обошлось без наград.
story-save-picture = Картинка для чата
story-save-file = Сохранить историю
scores-title = Счёт вечера
scores-player = Игрок
scores-wins = Победы
scores-games = Игры
scores-draws = Ничьи
`})),nm=t({default:()=>``}),rm=e((()=>{})),im=Object.assign({"../../src/mafia/locales/en/bots.ftl":()=>Promise.resolve().then(()=>(fs(),ds)).then(e=>e.default),"../../src/mafia/locales/en/call.ftl":()=>Promise.resolve().then(()=>(ms(),ps)).then(e=>e.default),"../../src/mafia/locales/en/chat.ftl":()=>Promise.resolve().then(()=>(gs(),hs)).then(e=>e.default),"../../src/mafia/locales/en/club.ftl":()=>Promise.resolve().then(()=>(ec(),_s)).then(e=>e.default),"../../src/mafia/locales/en/clubs.ftl":()=>Promise.resolve().then(()=>(nc(),tc)).then(e=>e.default),"../../src/mafia/locales/en/console.ftl":()=>Promise.resolve().then(()=>(ic(),rc)).then(e=>e.default),"../../src/mafia/locales/en/day.ftl":()=>Promise.resolve().then(()=>(oc(),ac)).then(e=>e.default),"../../src/mafia/locales/en/deck.ftl":()=>Promise.resolve().then(()=>(cc(),sc)).then(e=>e.default),"../../src/mafia/locales/en/device.ftl":()=>Promise.resolve().then(()=>(uc(),lc)).then(e=>e.default),"../../src/mafia/locales/en/diplomas.ftl":()=>Promise.resolve().then(()=>(fc(),dc)).then(e=>e.default),"../../src/mafia/locales/en/game.ftl":()=>Promise.resolve().then(()=>(hc(),pc)).then(e=>e.default),"../../src/mafia/locales/en/host.ftl":()=>Promise.resolve().then(()=>(_c(),gc)).then(e=>e.default),"../../src/mafia/locales/en/judge.ftl":()=>Promise.resolve().then(()=>(tl(),el)).then(e=>e.default),"../../src/mafia/locales/en/lobby.ftl":()=>Promise.resolve().then(()=>(rl(),nl)).then(e=>e.default),"../../src/mafia/locales/en/media.ftl":()=>Promise.resolve().then(()=>(al(),il)).then(e=>e.default),"../../src/mafia/locales/en/memory.ftl":()=>Promise.resolve().then(()=>(sl(),ol)).then(e=>e.default),"../../src/mafia/locales/en/moving.ftl":()=>Promise.resolve().then(()=>(ll(),cl)).then(e=>e.default),"../../src/mafia/locales/en/own.ftl":()=>Promise.resolve().then(()=>(dl(),ul)).then(e=>e.default),"../../src/mafia/locales/en/page.ftl":()=>Promise.resolve().then(()=>(ml(),fl)).then(e=>e.default),"../../src/mafia/locales/en/party.ftl":()=>Promise.resolve().then(()=>(gl(),hl)).then(e=>e.default),"../../src/mafia/locales/en/players.ftl":()=>Promise.resolve().then(()=>(eu(),_l)).then(e=>e.default),"../../src/mafia/locales/en/pocket.ftl":()=>Promise.resolve().then(()=>(nu(),tu)).then(e=>e.default),"../../src/mafia/locales/en/print.ftl":()=>Promise.resolve().then(()=>(iu(),ru)).then(e=>e.default),"../../src/mafia/locales/en/rules.ftl":()=>Promise.resolve().then(()=>(ou(),au)).then(e=>e.default),"../../src/mafia/locales/en/speaker.ftl":()=>Promise.resolve().then(()=>(cu(),su)).then(e=>e.default),"../../src/mafia/locales/en/sport.ftl":()=>Promise.resolve().then(()=>(uu(),lu)).then(e=>e.default),"../../src/mafia/locales/en/story.ftl":()=>Promise.resolve().then(()=>(pu(),du)).then(e=>e.default),"../../src/mafia/locales/en/tourney.ftl":()=>Promise.resolve().then(()=>(hu(),mu)).then(e=>e.default),"../../src/mafia/locales/ru/bots.ftl":()=>Promise.resolve().then(()=>(_u(),gu)).then(e=>e.default),"../../src/mafia/locales/ru/call.ftl":()=>Promise.resolve().then(()=>(td(),ed)).then(e=>e.default),"../../src/mafia/locales/ru/chat.ftl":()=>Promise.resolve().then(()=>(rd(),nd)).then(e=>e.default),"../../src/mafia/locales/ru/club.ftl":()=>Promise.resolve().then(()=>(ad(),id)).then(e=>e.default),"../../src/mafia/locales/ru/clubs.ftl":()=>Promise.resolve().then(()=>(sd(),od)).then(e=>e.default),"../../src/mafia/locales/ru/console.ftl":()=>Promise.resolve().then(()=>(ld(),cd)).then(e=>e.default),"../../src/mafia/locales/ru/day.ftl":()=>Promise.resolve().then(()=>(dd(),ud)).then(e=>e.default),"../../src/mafia/locales/ru/deck.ftl":()=>Promise.resolve().then(()=>(pd(),fd)).then(e=>e.default),"../../src/mafia/locales/ru/device.ftl":()=>Promise.resolve().then(()=>(hd(),md)).then(e=>e.default),"../../src/mafia/locales/ru/diplomas.ftl":()=>Promise.resolve().then(()=>(_d(),gd)).then(e=>e.default),"../../src/mafia/locales/ru/game.ftl":()=>Promise.resolve().then(()=>(nf(),ef)).then(e=>e.default),"../../src/mafia/locales/ru/host.ftl":()=>Promise.resolve().then(()=>(af(),rf)).then(e=>e.default),"../../src/mafia/locales/ru/judge.ftl":()=>Promise.resolve().then(()=>(sf(),of)).then(e=>e.default),"../../src/mafia/locales/ru/lobby.ftl":()=>Promise.resolve().then(()=>(lf(),cf)).then(e=>e.default),"../../src/mafia/locales/ru/media.ftl":()=>Promise.resolve().then(()=>(df(),uf)).then(e=>e.default),"../../src/mafia/locales/ru/memory.ftl":()=>Promise.resolve().then(()=>(pf(),ff)).then(e=>e.default),"../../src/mafia/locales/ru/moving.ftl":()=>Promise.resolve().then(()=>(hf(),mf)).then(e=>e.default),"../../src/mafia/locales/ru/own.ftl":()=>Promise.resolve().then(()=>(_f(),gf)).then(e=>e.default),"../../src/mafia/locales/ru/page.ftl":()=>Promise.resolve().then(()=>(np(),ep)).then(e=>e.default),"../../src/mafia/locales/ru/party.ftl":()=>Promise.resolve().then(()=>(ip(),rp)).then(e=>e.default),"../../src/mafia/locales/ru/players.ftl":()=>Promise.resolve().then(()=>(op(),ap)).then(e=>e.default),"../../src/mafia/locales/ru/pocket.ftl":()=>Promise.resolve().then(()=>(cp(),sp)).then(e=>e.default),"../../src/mafia/locales/ru/print.ftl":()=>Promise.resolve().then(()=>(up(),lp)).then(e=>e.default),"../../src/mafia/locales/ru/rules.ftl":()=>Promise.resolve().then(()=>(fp(),dp)).then(e=>e.default),"../../src/mafia/locales/ru/speaker.ftl":()=>Promise.resolve().then(()=>(mp(),pp)).then(e=>e.default),"../../src/mafia/locales/ru/sport.ftl":()=>Promise.resolve().then(()=>(gp(),hp)).then(e=>e.default),"../../src/mafia/locales/ru/story.ftl":()=>Promise.resolve().then(()=>(tm(),_p)).then(e=>e.default),"../../src/mafia/locales/ru/tourney.ftl":()=>Promise.resolve().then(()=>(rm(),nm)).then(e=>e.default)}),am=[`cards`,`rules`],om=new Set([`game`,`host`,`page`,`lobby`]),sm=H(new ht(`ru`)),cm=H(function(){let e=us(`language`);return e===`ru`||e===`en`?e:navigator.languages.some(e=>/^(ru|be|kk|uk)\b/.test(e))?`ru`:`en`}()),lm={whole:!1,own:[],theme:``};async function um(e,t,n){let r=new ht(e,{useIsolating:!1}),i=[...t].map(t=>im[`../../src/mafia/locales/${e}/${t}.ftl`]?.()),[a,...o]=await Promise.all([ts(e,n),...i]);for(let e of[...o,a.words])r.addResource(new ar(e??``),{allowOverrides:!0});return{made:r,library:a}}async function dm(...e){for(let t of e)om.add(t);am.some(e=>om.has(e))&&!lm.whole&&(lm={...lm,whole:!0});let[t,n,r]=[cm.value,om.size,lm],{made:i,library:a}=await um(t,om,r);if(t!==cm.value||n!==om.size||r!==lm)return dm();_i(()=>{ns(a),sm.value=i}),document.documentElement.lang=t}function fm(e,t,n){let[r=``,i]=t.split(`.`),a=e.getMessage(`instead-${r}`)??e.getMessage(r),o=i?a?.attributes[i]:a?.value,s=o?[]:[Error(`no such message`)],c=o?e.formatPattern(o,n,s):t;return s.length&&console.error(`${t}: ${s[0]?.message}`),c}var J=(e,t)=>fm(sm.value,e,t),pm={"blank-card":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<circle cx="125" cy="130" r="83" stroke="currentColor" stroke-width="5"/>
<g/>
<path fill="#0d1220" d="M0 290V241h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h16v10h14v-14h10v6h14v10h12v-16h12v4h14v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/>
<path fill="#f3ead8" d="M43 233h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm50 2h2v4h-2zm38 3h2v4h-2zm49-15h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v256h220V28h-13V15z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/back":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#0d1220" d="M0 0h250v350H0z"/>
<circle cx="125" cy="175" r="125" stroke="#2d3853" stroke-width="170" stroke-dasharray="8.18 8.181" stroke-dashoffset="4.09"/>
<path fill="#0d1220" d="M65 15a60 60 0 0 0 120 0z"/>
<path stroke="#9597a0" d="M65 15a60 60 0 0 0 120 0M73 15a52 52 0 0 0 104 0M107 15a18 18 0 0 0 36 0"/>
<path stroke="#9597a0" d="M142.1 20.6L174.5 31.1M139.6 25.6L167.1 45.6M135.6 29.6L155.6 57.1M130.6 32.1L141.1 64.5M125.0 33.0L125.0 67.0M119.4 32.1L108.9 64.5M114.4 29.6L94.4 57.1M110.4 25.6L82.9 45.6M107.9 20.6L75.5 31.1"/>
<path fill="#f3ead8" d="M114 15a11 11 0 0 0 22 0z"/>
<path fill="#c8322b" d="m125 83 5 8-5 8-5-8z"/>
<g transform="rotate(180 125 175)">
<path fill="#0d1220" d="M65 15a60 60 0 0 0 120 0z"/>
<path stroke="#9597a0" d="M65 15a60 60 0 0 0 120 0M73 15a52 52 0 0 0 104 0M107 15a18 18 0 0 0 36 0"/>
<path stroke="#9597a0" d="M142.1 20.6L174.5 31.1M139.6 25.6L167.1 45.6M135.6 29.6L155.6 57.1M130.6 32.1L141.1 64.5M125.0 33.0L125.0 67.0M119.4 32.1L108.9 64.5M114.4 29.6L94.4 57.1M110.4 25.6L82.9 45.6M107.9 20.6L75.5 31.1"/>
<path fill="#f3ead8" d="M114 15a11 11 0 0 0 22 0z"/>
<path fill="#c8322b" d="m125 83 5 8-5 8-5-8z"/>
</g>
<path fill="#0d1220" stroke="#9597a0" stroke-width="1" d="m125 106 92 69-92 69-92-69z"/>
<path stroke="#2d3853" stroke-width="2" d="m125 114 81 61-81 61-81-61z"/>
<circle cx="125" cy="175" r="52" fill="#0d1220" stroke="#f3ead8" stroke-width="1.5"/>
<circle cx="125" cy="175" r="46" stroke="#9597a0" stroke-width="1"/>
<g transform="rotate(-8 125 175) translate(85 135) scale(1.25)">
<path fill="#f3ead8" d="M15 35l4-14q1-5 7-5 5 3 10 1 7-2 9 4l4 14q8-1 14 2-8 10-30 10Q12 47 1 38q5-3 14-3z"/>
<path fill="#c8322b" d="M16.4 30q16 5 31.2 0l1.8 7q-17 5-35 0z"/>
<path fill="#0d1220" d="M24 20q4 4 2 9-3-4-2-9z"/>
</g>
<path fill="#f3ead8" d="m54 175 6-4 6 4-6 4zm130 0 6-4 6 4-6 4z"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v294h13v13h194v-13h13V28h-13V15z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v294h13v13h194v-13h13V28h-13V15z"/>
<path fill="#f3ead8" d="M18.5 14l4.5 4.5-4.5 4.5-4.5-4.5zM18.5 327l4.5 4.5-4.5 4.5-4.5-4.5zM231.5 14l4.5 4.5-4.5 4.5-4.5-4.5zM231.5 327l4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/citizen":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V151h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 143h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M14 290v-40q6-24 34-32l42-16 4-16 7-8-8-30q-8-8-6-22l5-4-2-22h70l1 22 2 4q2 14-6 22l-8 30 7 8 4 16 42 16q28 8 34 32v40z"/>
<path fill="#2d3853" d="M127 114h28l-1 34q-2 24-20 34h-10z"/>
<path fill="#f3ead8" d="M95 118q14-6 31-3l3 31-5 3-6-2-1 3 10 4-1 28h-9q-18-10-21-34z"/>
<path fill="#0d1220" d="M99 123q9-6 20-2v3q-10-3-20-1zM132 121q10-4 20 2-10-2-20 1zM101 131q8-7 17 0-8-3-17 0zM133 131q8-7 17 0-8-3-17 0zM109 159q16 6 32 0-14 10-32 0zM125 153l5-7 5 3z"/>
<circle cx="110" cy="131" r="3" fill="#0d1220"/>
<circle cx="142" cy="131" r="3" fill="#0d1220"/>
<path fill="#9597a0" d="M117 169l9 1v3q-6 0-9-4zM119 124l3 2-3 18-3 2q4-12 3-22z"/>
<g transform="rotate(5 125 100)">
<path fill="#0d1220" d="M90 108q-18-4-14-16 12-22 50-22 38 1 48 24 2 10-13 14l3 10q-38-10-77 2z"/>
<path fill="#2d3853" d="M81 92q10-16 42-18-22 8-27 24-10 2-15-6z"/>
<path stroke="#2d3853" stroke-width="1.5" d="M126 74q-10 10-11 22m11-22q12 10 13 22m-13-22q26 6 33 25"/>
<path fill="#9597a0" d="M90 115q6-12 38-12-24 4-38 12z"/>
<circle cx="126" cy="69" r="3.5" fill="#0d1220"/>
</g>
<path fill="#9597a0" d="M98 183q27 16 54 0l5 16q-32 20-64 0zM102 209l22 4-2 34-24 4z"/>
<path fill="#2d3853" d="M127 191q13-1 25-8l5 16q-14 9-30 10z"/>
<path fill="#c8322b" d="M100 222l23 2v5l-23-2zM100 231l23 2v3l-24-2z"/>
<path stroke="#2d3853" stroke-width="2" d="M88 206l-10 22 14 4-4 8M162 206l10 22"/>
<g transform="translate(6 5) rotate(-9 160 260)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M122 232h78v70h-78z"/>
<path fill="#f3ead8" d="M123 233h39v68h-39z"/>
<path stroke="#0d1220" stroke-width="7" stroke-dasharray="6 2 3 2 7 2" d="M129 243h64"/>
<path stroke="#0d1220" stroke-width="1.5" d="M129 251h64M167 258h26m-26 5h26m-26 5h26m-26 5h26m-26 5h26m-26 5h26m-26 5h20"/>
<path fill="#0d1220" d="M129 257h28v26h-28z"/>
<path fill="#f3ead8" d="M132 283v-10h5v-7h3l1-6 1 6h3v11h4v-6h5v12z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/commissar":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V161h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 153h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M10 290V246l14-22 62-20 6-24 7-8-6-26-5-18 4-22h66l4 22-5 18-6 26 7 8 6 24 62 20 14 22v44z"/>
<path fill="#2d3853" d="M94 184l31 30-14 28-28-20 8-8-3-8zM156 184l-31 30 14 28 28-20-8-8 3-8z"/>
<path fill="#f3ead8" d="M103 184l20 13-10 9z"/>
<path fill="#c8322b" d="M172 230h24v5h-24z"/>
<path fill="#9597a0" d="M147 184l-20 13 10 9zM30 225l50-16 2 8-49 16zM220 225l-50-16-2 8 49 16z"/>
<path stroke="#2d3853" stroke-width="9" d="M60 226l64 64"/>
<path stroke="#9597a0" stroke-width="7" stroke-linecap="round" stroke-dasharray="0 22" d="M148 252v30"/>
<path fill="#2d3853" d="M127 120h28l-1 29-7 23-13 14h-10z"/>
<path fill="#f3ead8" d="M95 122l26 2h5l3 23-5 3-7-2-2 2 11 5 1 15-10 3 10 2 1 11h-12l-13-14-7-23z"/>
<path fill="#0d1220" d="M95 118h60l-3 14-18 3-4-9h-9l-2 9-4-2q-9 3-17-2zM99 160q8 3 13-3 6-5 13-1 7-4 13 1 5 6 13 3-6 11-26 4-20 7-26-4zM125 154l5-7 5 3z"/>
<path fill="#f3ead8" d="M101 128l15 1q-8 5-15-1z"/>
<path fill="#9597a0" d="M135 129l14-1q-6 6-14 1z"/>
<circle cx="109" cy="129" r="2.5" fill="#0d1220"/>
<circle cx="142" cy="129" r="2.5" fill="#0d1220"/>
<path fill="#9597a0" d="M97 140q4 6 11 8l-8 5z"/>
<path fill="#0d1220" d="M90 100 74 86l18-16 33-8 33 8 18 16-16 14 4 16q-39 20-78 0z"/>
<path fill="#2d3853" d="M80 86l14-13 29-7-17 12-10 17z"/>
<path stroke="#2d3853" stroke-width="1.5" d="M157 73l-5 20"/>
<path stroke="#9597a0" stroke-width="4" stroke-dasharray="4.6" d="M91 99q34-7 68 0"/>
<path stroke="#9597a0" stroke-width="4" stroke-dasharray="0 4.6 4.6 0" d="M91 103q34-7 68 0"/>
<path fill="#9597a0" d="M93 114q12 6 31 7-20 3-31-7z"/>
<path fill="#f3ead8" d="M125 70l8 3v8q-2 7-8 10-6-3-8-10v-8z"/>
<path fill="#c8322b" d="m125 74 4 6-4 6-4-6z"/>
<g transform="translate(184 258)">
<path fill="#f3ead8" d="M0-19q7 5 15 4V2Q13 14 0 20-13 14-15 2v-17q8 1 15-4z"/>
<path fill="#0d1220" d="M0.0 -12.0 2.9 -4.0 11.4 -3.7 4.8 1.5 7.1 9.7 0.0 5.0 -7.1 9.7 -4.8 1.5 -11.4 -3.7 -2.9 -4.0z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/doctor":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M10 290V250q4-22 24-28l56-18 10-12 1-18-9-26q-8-8-6-22l4-4-4-50q39-20 78 0l-4 50 4 4q2 14-6 22l-9 26 1 18 10 12 56 18q20 6 24 28v40z"/>
<path fill="#2d3853" d="M14 290v-38q4-21 22-26l56-19 7-9 24 72v20zM236 290v-38q-4-21-22-26l-56-19-7-9-24 72v20z"/>
<path fill="#9597a0" d="M92 207l7-9 24 72v8l-32-34 7-10-14-4zM14 252q4-21 22-26l46-15q-30 14-44 20-16 6-24 21z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M159 207l8 23-14 4 7 10-34 36"/>
<path fill="#f3ead8" d="M104 190l19 12-12 12z"/>
<path fill="#9597a0" d="M146 190l-19 12 12 12z"/>
<path fill="#9597a0" d="M90 74q17-8 35-8v30q-18 0-32 5z"/>
<path fill="#2d3853" d="M160 74q-17-8-35-8v30q18 0 32 5z"/>
<path fill="#2d3853" d="M126 106q16 0 30 4l-1 36h-29z"/>
<path fill="#f3ead8" d="M94 110q16-4 32-4v40H95z"/>
<path fill="#f3ead8" d="M96 144l29-6v47q-14 0-21-14z"/>
<path fill="#9597a0" d="M154 144l-29-6v47q14 0 21-14z"/>
<path stroke="#0d1220" stroke-width="2" d="M92 144l33-7 33 7"/>
<path stroke="#9597a0" stroke-width="1.5" d="M102 154l23 2M105 163l20 3M110 172l15 3"/>
<path stroke="#2d3853" stroke-width="1.5" d="M148 154l-23 2m20 7-20 3m15 6-15 3"/>
<circle cx="109" cy="126" r="10.5" stroke="#0d1220" stroke-width="2"/>
<circle cx="141" cy="126" r="10.5" stroke="#9597a0" stroke-width="2"/>
<path stroke="#0d1220" stroke-width="2" d="M90 122l9 2m20 0q6-4 12 0M100 114q8-5 17-2m16 0q9-3 17 2"/>
<path fill="#0d1220" d="M102 127q7-8 14 0-7-3-14 0zM134 127q7-8 14 0-7-3-14 0z"/>
<circle cx="109" cy="126.5" r="2.6" fill="#0d1220"/>
<circle cx="141" cy="126.5" r="2.6" fill="#0d1220"/>
<circle cx="141" cy="88" r="17" fill="#f3ead8" stroke="#0d1220" stroke-width="3"/>
<path fill="#9597a0" d="M141 88l14-6a15 15 0 0 1-4 17zm0 0-14 6a15 15 0 0 1 4-17z"/>
<circle cx="141" cy="88" r="4" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="4" stroke-linecap="round" d="M97 198q-28 14-26 50M153 198q22 10 22 36"/>
<circle cx="71" cy="257" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="3"/>
<circle cx="71" cy="257" r="5" fill="#c8322b"/>
<path stroke="#9597a0" stroke-width="2.5" stroke-linecap="round" d="M171 268q-14-30 4-35 18 5 4 35"/>
<path stroke="#f3ead8" stroke-width="5" stroke-linecap="round" stroke-dasharray="0 10" d="M170 269h11"/>
<circle cx="207" cy="256" r="9" fill="#c8322b"/>
<path fill="#f3ead8" d="M205 250h4v4h4v4h-4v4h-4v-4h-4v-4h4z"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/gangster":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V181h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 173h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M10 290V236q8-26 36-34 6-24 40-30l4-12-3-20-4-14 5-20h74l5 20-4 14-3 20 4 12q34 6 40 30 28 8 36 34v54z"/>
<path fill="#2d3853" d="M86 177q-30 6-35 29-10 14 0 26-2 16 12 24 4 16 20 20l6 10h16q-22-50-19-109zM164 177q30 6 35 29 10 14 0 26 2 16-12 24-4 16-20 20l-6 10h-16q22-50 19-109z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M76 190l-10 10m12 4-14 14m16 2-12 14m16 3-9 13m15 2-6 12M174 190l10 10m-12 4 14 14m-16 2 12 14m-16 3 9 13m-15 2 6 12"/>
<path fill="#f3ead8" d="M99 188q26 18 52 0l-26 84z"/>
<path fill="#9597a0" d="M125 197q14 0 26-9l-26 84z"/>
<path fill="#0d1220" d="M107 201l15 6h6l15-6v20l-15-6h-6l-15 6z"/>
<path stroke="#0d1220" stroke-width="4" stroke-linecap="round" stroke-dasharray="0 13" d="M125 228v28"/>
<path fill="#2d3853" d="M127 117h31l0 38q0 16-10 25-10 10-24 10z"/>
<path fill="#f3ead8" d="M92 117l27 5 2-3h5l3 26-5 3-8-2-2 3 11 5 2 16-12 3 12 3 1 13q-16 2-26-9-11-9-10-26z"/>
<path fill="#0d1220" d="M96 122l24 3-1 9-4-3q-8 4-16-1zM131 125l23-4-3 9-19 4zM103 165q6-12 21-11 16-1 23 11-12-1-22-5-10 4-22 5zM112 168q14-4 28 0l-14 2zM125 154l5-9 7 4z"/>
<path fill="#f3ead8" d="M101 127l15 2q-8 4-15-2z"/>
<path fill="#9597a0" d="M135 129l14-2q-6 6-14 2z"/>
<circle cx="109" cy="128.5" r="2.4" fill="#0d1220"/>
<circle cx="142" cy="128.5" r="2.4" fill="#0d1220"/>
<path stroke="#9597a0" stroke-width="1.5" d="M100 136q8 4 15 0M112 146q-10 8-13 20M106 178q8 6 18 5"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="1.5" d="M134 164l41 6-1 9-41-9z"/>
<path fill="#c8322b" d="M169 170l7 1-1 7-7-1z"/>
<path fill="#0d1220" d="M180 170c16-12-8-22 4-38 8-10 12-16 8-28 10 16 2 24-3 31-8 13 11 24-9 35z"/>
<path fill="#0d1220" d="M88 98l4-32q2-15 18-16l15 4 15-4q16 1 18 16l4 32q12 2 18-3 3 19-55 21-58-2-55-21 6 5 18 3z"/>
<path fill="#9597a0" d="M96 66q2-11 14-12l11 4q-12 8-11 30l-17-2z"/>
<path fill="#2d3853" d="M91 90q34 8 68 0l1 10q-35 9-70 0z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M75 101q12 10 50 11"/>
<circle cx="176" cy="226" r="9" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="1.2" d="M176 226q4-1 2-4-7-2-7 5 4 7 11 1"/>
<path fill="#9597a0" d="M173 236q-9 2-9 10 9-1 9-10z"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/mafia":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V182h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 174h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M10 290V254l16-26 56-21 2-37 10-8-2-52h66l-2 52 10 8 2 37 56 21 16 26v36z"/>
<path fill="#2d3853" d="M86 173l15 9 7 24 17 76-43-44 10-12-16-4 10-16zM164 173l-15 9-7 24-17 76 43-44-10-12 16-4-10-16z"/>
<path stroke="#2d3853" d="M34 228v60M46 224v64M58 219v70M70 215v74M82 246v44M94 258v30M168 246v44M156 258v30"/>
<path fill="#f3ead8" d="M104 187l19 14-11 13zM120 204h10l2 7-4 5 6 34-9 30-9-30 6-34-4-5z"/>
<path fill="#9597a0" d="M146 187l-19 14 11 13z"/>
<path fill="#9597a0" d="M86 173l4 2 0 32-8 14 15 4-10 13 36 42-41-42 10-12-16-4 10-16z"/>
<path fill="#2d3853" d="M130 132l24-3-1 24-7 20-13 13h-9z"/>
<path fill="#f3ead8" d="M96 134q12 4 23-1l3-7h4l2 25-4 2-6-2-2 2 9 5 1 26h-10l-14-13-5-20z"/>
<path fill="#9597a0" d="M97 146l11 6-5 18-1 1zM117 173l9-1v3z"/>
<path fill="#0d1220" d="M111 165l14-1 16-3-13 7zM125 157l4-6 5 2z"/>
<path fill="#f3ead8" d="M102 127l14 1q-7 5-14-1z"/>
<path fill="#9597a0" d="M135 127l13-3q-5 7-13 3z"/>
<circle cx="110" cy="128" r="2.4" fill="#0d1220"/>
<circle cx="142" cy="125.5" r="2.4" fill="#0d1220"/>
<g transform="rotate(-7 125 105)">
<path fill="#0d1220" d="M87 100l8-41q2-10 14-9l16 5 16-5q12-1 14 9l8 41q20-2 32 6-24 20-70 18-48-1-70-18 12-8 32-6z"/>
<path fill="#2d3853" d="M99 60q2-6 10-5l-3 14 4 19-16-2zM64 107q10-4 23-3 30 10 62 5-42 16-85-2z"/>
<path fill="#9597a0" d="M91 88q34 9 68 0l2 11q-36 10-72 0z"/>
<path fill="#2d3853" d="M134 92q13-1 25-4l2 11q-13 4-27 5z"/>
</g>
<g transform="rotate(9 198 220)">
<path fill="#0d1220" stroke="#9597a0" stroke-width="1" d="M195 112h8v13h2v58h3v104h-19V183h4v-58h2z"/>
<path fill="#0d1220" d="M203 113h5v4h-5zM193 140l-15 2q-5 5 0 10l15 4z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M194 132h7m-7 6h7m-7 6h7m-7 6h7m-7 6h7m-7 6h7m-7 6h7m-7 6h7"/>
<circle cx="191" cy="222" r="23" fill="#0d1220" stroke="#9597a0" stroke-width="1.5"/>
<circle cx="191" cy="222" r="15" stroke="#2d3853" stroke-width="3"/>
<circle cx="191" cy="222" r="4" fill="#9597a0"/>
</g>
<path fill="#c8322b" d="M52 250l9-17 8 10 4-5 4 10z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M51 251l28-3"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/maniac":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V178h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 170h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M10 290v-30q6-36 46-52l18-12q-10-14-4-44 4-50 22-72 14-16 33-16t33 16q18 22 22 72 6 30-4 44l18 12q40 16 46 52v30z"/>
<path fill="#9597a0" d="M124 69q-44 2-49 83-5 28 6 44l40 34q-38-40-36-80 2-60 39-66z"/>
<path fill="#2d3853" d="M58 214l16-10q20 26 44 36-36-2-60-26zM46 230q-14 22-14 60h10q-2-30 4-60z"/>
<path fill="#f3ead8" d="M125 98q-26 8-28 40 0 32 28 52z"/>
<path fill="#9597a0" d="M125 98q26 8 28 40 0 32-28 52z"/>
<path fill="#0d1220" d="M101 127l19 8q-2 8-9 7t-10-15zM149 127l-19 8q2 8 9 7t10-15zM125 138l5 18-5 2zM108 164q17 10 34 0-6 12-17 12t-17-12zM96 124q8-28 29-30 21 2 29 30-14-14-29-16-15 2-29 16z"/>
<path fill="#c8322b" d="M110 143l3 7-3 12-3-12z"/>
<path stroke="#2d3853" stroke-width="1.5" d="M126 84q36 6 39 66 1 32-28 68"/>
<path stroke="#9597a0" stroke-width="1.5" stroke-linecap="round" d="M112 228q-4 16-2 34m26-34q4 12 2 26"/>
<path stroke="#f3ead8" d="M114 167v7m7-6v8m8-8v8m7-9v7"/>
<g transform="rotate(12 186 240)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M176 236v-70q2-24 22-42v112z"/>
<path fill="#9597a0" d="M187 235v-90l10-18v108z"/>
<path fill="#c8322b" d="M173 236h28v6h-28z"/>
<path fill="#0d1220" stroke="#9597a0" stroke-width="1" d="M181 243h14v50h-14z"/>
<path fill="#2d3853" d="M190 247q18 2 19 20l4 28h-26z"/>
<path stroke="#0d1220" stroke-width="11" stroke-linecap="round" d="M178 253h17m-19 9h20m-19 9h18m-15 9h14"/>
<path stroke="#9597a0" stroke-width="7.5" stroke-linecap="round" d="M178 253h17m-19 9h20m-19 9h18m-15 9h14"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/mistress":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V165h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 157h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M150 98c-8-30 4-60 44-68-6 5-9 10-10 15l7-2c-5 6-8 11-9 17l6-2c-6 14-12 28-30 42z"/>
<path stroke="#9597a0" d="M154 96q2-38 30-59"/>
<path fill="#0d1220" d="M89 105c0-28 22-40 44-38 30 2 45 25 43 52-1 22-9 38-28 45q-3 26 12 39 36 10 50 30 14 20 16 57H30q2-36 18-54 16-16 50-24 17-9 17-30l-2-5q-14 5-21 2-6-3-4-12l-3-6 1-4-3-5 2-5q-8-2-7-6l11-18q1-3-1-8z"/>
<path fill="#9597a0" d="M116 174q16-5 27-16-2 30 13 47l10 5-24 56h-40l-16-46q36-8 32-38z"/>
<path fill="#2d3853" d="M114 175q18-5 29-17l0 18q-10 12-24 13z"/>
<path fill="#f3ead8" d="M92 109h29q-5 17 2 28 5 8 15 10-2 16-20 24-16 7-23 5-5-2-3-10l-3-6v-4l-2-4 1-6q-8-2-7-4l11-19q1-4 0-8z"/>
<path fill="#9597a0" d="M108 146q10 1 16-7 5 6 14 8-2 16-20 24l-10 4q16-10 15-24-8 0-15-5zM97 124q7-7 17-3-8 6-17 3z"/>
<path fill="#0d1220" d="M95 117q9-6 21 0-11-3-21 1zM95 124q10 4 21-3-5 9-16 7l-7 0zM86 143q4-3 7 0z"/>
<path fill="#c8322b" d="M86 151q3-3 6-1l9 5q-4 7-10 7-4-1-3-4l2-2z"/>
<path stroke="#0d1220" d="M88 156l13-1"/>
<circle cx="106" cy="151" r="1" fill="#0d1220"/>
<path stroke="#2d3853" stroke-width="3" stroke-linecap="round" d="M100 90q10-17 34-16M131 114q-2 12 8 18t8 18M146 113q-1 9 8 15t6 18M162 112q8 8 6 20"/>
<path stroke="#9597a0" stroke-width="5" d="M90 104q38-13 84-3"/>
<path stroke="#0d1220" stroke-width="2" stroke-linecap="round" stroke-dasharray="0 6" d="M93 103q36-12 80-2"/>
<circle cx="154" cy="98" r="7" fill="#c8322b" stroke="#f3ead8" stroke-width="2"/>
<path fill="#f3ead8" d="m135 159 3.5 11-3.5 8-3.5-8z"/>
<path fill="#0d1220" d="M96 246q14-5 24 8 14-16 34-12l-4 48H96z"/>
<path fill="#0d1220" d="M156 203q16-4 22 5 16 0 20 13 14 4 13 17 11 8 8 20 8 12 4 32h-98q0-16 11-22-1-15 10-21-3-13 7-20-4-14 3-24zM98 213q-16-3-23 6-14-1-19 11-13 4-13 17-10 10-6 22-4 10-2 21h76q2-14-6-21 4-12-5-20 3-11-4-18 5-10 2-18z"/>
<path stroke="#2d3853" stroke-width="2" d="M168 218q6 6 6 14m12-4q6 6 5 14m-28-2q4 7 2 14m16-4q4 7 3 15m16-13q5 7 4 15m-50-5q3 7 0 15M84 226q-6 5-6 13m-12-2q-6 5-6 13m28-4q-5 6-4 14m-12-4q-5 6-4 14"/>
<path stroke="#9597a0" stroke-width="1.5" stroke-linecap="round" d="M95 216q-13-2-18 6m-5 1q-9 1-13 10m-4 3q-7 4-8 13m-3 4q-5 7-4 14"/>
<path stroke="#f3ead8" stroke-width="5" stroke-linecap="round" stroke-dasharray="0 5.6" d="M119 197q14 5 28-4"/>
<path stroke="#f3ead8" stroke-width="4.5" stroke-linecap="round" stroke-dasharray="0 5.4" d="M113 208q-7 38 4 64 28-30 35-69"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"effects/attack":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 2.5a6.5 6.5 0 1 1 0 13 6.5 6.5 0 0 1 0-13zM11 .5h2V3h-2zm0 5h2V8h-2zM11 16h2v2.5h-2zm0 5h2v2.5h-2zM.5 11H3v2H.5zm5 0H8v2H5.5zM16 11h2.5v2H16zm5 0h2.5v2H21zm-9-1a2 2 0 1 0 0 4 2 2 0 0 0 0-4z"/></svg>
`,"effects/block":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 1a6 6 0 0 0-6 6v3H4v12.5h16V10h-2V7a6 6 0 0 0-6-6zm0 2.7A3.3 3.3 0 0 1 15.3 7v3H8.7V7A3.3 3.3 0 0 1 12 3.7zM11 16.5a2 2 0 1 1 2 0v3h-2z"/></svg>
`,"effects/disguise":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M.5 6.5q5.5-1.5 11.5 1.5 6-3 11.5-1.5Q24 17.5 17 17.5q-3 0-5-3-2 3-5 3Q0 17.5.5 6.5zM4 10.5q1.5 4 5.5 2.3Q8 9.5 4 10.5zm16 0q-4-1-5.5 2.3 4 1.7 5.5-2.3z"/></svg>
`,"effects/guard":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 1.5 21 4.5V12q-.5 7-9 10.5Q3.5 19 3 12V4.5zm0 3V19.5q6-3 6.3-7.6V6.5z"/></svg>
`,"effects/learn":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M10 1.5a8.5 8.5 0 1 0 4.3 15.8l5.7 5.7 3-3-5.7-5.7A8.5 8.5 0 0 0 10 1.5zm0 2.7a5.8 5.8 0 1 1 0 11.6 5.8 5.8 0 0 1 0-11.6zM6.2 10A3.8 3.8 0 0 1 10 6.2v1.5A2.3 2.3 0 0 0 7.7 10z"/></svg>
`,"effects/mark":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 1a8 8 0 0 0-8 8q0 6 8 14 8-8 8-14a8 8 0 0 0-8-8zm0 5a3 3 0 1 1 0 6 3 3 0 0 1 0-6z"/></svg>
`,"effects/note":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3.5 2h17v13h-7v7h-10zM15.5 17h5l-5 5zM7 6v2h10V6zm0 4.5v2h10v-2zM7 15v2h4v-2z"/></svg>
`,"emblems/citizen":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 2l4.5 4V3.5h3v5.2L23 12h-3v10h-6v-7h-4v7H4V12H1z"/></svg>
`,"emblems/commissar":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 1q4.5 3 9.5 2.5V12Q21 19 12 23 3 19 2.5 12V3.5Q7.5 4 12 1zM12.0 5.2 13.6 9.7 18.5 9.9 14.7 12.9 16.0 17.5 12.0 14.8 8.0 17.5 9.3 12.9 5.5 9.9 10.4 9.7z"/></svg>
`,"emblems/doctor":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z"/></svg>
`,"emblems/gangster":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1 3.5q4 0 8 3.5v4q-4 3.5-8 3.5 1-5.5 0-11zM23 3.5q-4 0-8 3.5v4q4 3.5 8 3.5-1-5.5 0-11zM10 6.5h4v5h-4zM10.4 15.7a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0 -3.2 0zM10.4 20.7a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0 -3.2 0z"/></svg>
`,"emblems/mafia":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M5.7 11.2 7 6.5Q7.5 4.5 9.7 4.5q2 1.2 3.8.5 3-.8 3.6 1.5l1.2 4.7q-6.3 2-12.6 0zM.2 15q2-1.4 4.9-1.4 6.9 2.4 13.8 0 2.9 0 4.9 1.4Q20 19 12 19T.2 15z"/></svg>
`,"emblems/maniac":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M22.5 1.5Q23 11 13.5 18.5L8.5 13.5zM7.5 14.5l3 3-5 4.8q-1.5 1.2-3-.3t-.2-2.7z"/></svg>
`,"emblems/mistress":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M.5 11.5Q5 6 8.5 5q2-.3 3.5 1.5Q13.5 4.7 15.5 5 19 6 23.5 11.5 19 19.5 12 19.5T.5 11.5zM4 11.5q8 4 16 0-4.5-1.2-8-.3-3.5-.9-8 .3z"/></svg>
`,"icons/add-time":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4.5 13.5a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0 -15 0zM9.5 2.5h5M12 2.5V6M12 10.5v6M9 13.5h6M17.5 8 19 6.5"/></svg>
`,"icons/back":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M20 12H4M10.5 5.5 4 12l6.5 6.5"/></svg>
`,"icons/bond":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3 12a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0 -11 0zM10 12a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0 -11 0z"/></svg>
`,"icons/bot":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M7 8h10q2 0 2 2v8q0 2-2 2h-10q-2 0-2-2v-8q0-2 2-2zM12 8V5.5M10.75 4a1.25 1.25 0 1 0 2.5 0 1.25 1.25 0 1 0 -2.5 0zM2 12.5v3M22 12.5v3M9.5 12.5v1M14.5 12.5v1M10 16.8h4"/></svg>
`,"icons/camera":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3 7.5h4.5L9 4.5h6l1.5 3H21v12H3zM8.5 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0z"/></svg>
`,"icons/chat":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4 4.5h16v12h-9L6.5 20.5v-4H4zM8 9h8M8 12.5h5"/></svg>
`,"icons/check":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4.5 12.5l5 5 10-11"/></svg>
`,"icons/close":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M6 6l12 12M18 6 6 18"/></svg>
`,"icons/console":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4.5 4h15q1.5 0 1.5 1.5v13q0 1.5-1.5 1.5h-15q-1.5 0-1.5-1.5v-13q0-1.5 1.5-1.5zM8 8v8M12 8v8M16 8v8M6.8 13.5h2.4M10.8 10h2.4M14.8 14h2.4"/></svg>
`,"icons/copy":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M10 8.5h9q1.5 0 1.5 1.5v9q0 1.5-1.5 1.5h-9q-1.5 0-1.5-1.5v-9q0-1.5 1.5-1.5zM5 15.5q-1.5 0-1.5-1.5V5q0-1.5 1.5-1.5h9q1.5 0 1.5 1.5"/></svg>
`,"icons/crown":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M5 16.5 3 7l5 3.5L12 4l4 6.5L21 7l-2 9.5zM5 20h14"/></svg>
`,"icons/down":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M5 8.5l7 7 7-7"/></svg>
`,"icons/download":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M12 3.5V15M7.5 10.5 12 15l4.5-4.5M4 16v4h16v-4"/></svg>
`,"icons/eye-off":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M6.5 7.3Q4 9 2 12q4 6.5 10 6.5 2.7 0 5-1.5M10.5 5.6Q17.5 4.8 22 12q-.9 1.4-2 2.5M10 10a2.8 2.8 0 0 0 4 4M4 4l16 16"/></svg>
`,"icons/eye":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M2 12q4-6.5 10-6.5T22 12q-4 6.5-10 6.5T2 12zM9.25 12a2.75 2.75 0 1 0 5.5 0 2.75 2.75 0 1 0 -5.5 0z"/></svg>
`,"icons/foul":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M7 3h10q1.5 0 1.5 1.5v15Q18.5 21 17 21H7q-1.5 0-1.5-1.5v-15Q5.5 3 7 3zM12 7.5V13M12 16.5v.01"/></svg>
`,"icons/gavel":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M13.5 3 21 10.5 17 14.5 9.5 7zM13 11l-9.5 9.5M13 20.5h8"/></svg>
`,"icons/globe":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3 12a9 9 0 1 0 18 0 9 9 0 1 0 -18 0zM3 12h18M12 3q-8 9 0 18 8-9 0-18z"/></svg>
`,"icons/grave":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M6 20.5V9.5a6 6 0 0 1 12 0v11M3 20.5h18M9.5 11h5M9.5 14.5h5"/></svg>
`,"icons/heal":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M9 4h6v5h5v6h-5v5H9v-5H4V9h5z"/></svg>
`,"icons/help":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3 12a9 9 0 1 0 18 0 9 9 0 1 0 -18 0zM9.3 9.5a2.7 2.7 0 1 1 4 2.4q-1.3.7-1.3 1.8M12 17h.01"/></svg>
`,"icons/history":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h2.5"/></svg>
`,"icons/jail":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3 4h18M3 20h18M5.25 4v16M9.75 4v16M14.25 4v16M18.75 4v16"/></svg>
`,"icons/leave":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M11 4H4.5v16H11M10 12h11M16.5 7.5 21 12l-4.5 4.5"/></svg>
`,"icons/lock":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M6.5 10.5h11q1.5 0 1.5 1.5v7q0 1.5-1.5 1.5h-11q-1.5 0-1.5-1.5v-7q0-1.5 1.5-1.5zM8 10.5v-3a4 4 0 0 1 8 0v3M12 14.5v2"/></svg>
`,"icons/menu":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4 6h16M4 12h16M4 18h16"/></svg>
`,"icons/mic":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21M8.5 21h7"/></svg>
`,"icons/minus":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M5 12h14"/></svg>
`,"icons/moon":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M10 3.5A8.7 8.7 0 1 0 20.5 14 7.6 7.6 0 0 1 10 3.5z"/></svg>
`,"icons/music":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M9 18V6l11-2.5V16M9 10l11-2.5M4 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0zM15 16a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z"/></svg>
`,"icons/next":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M5 5l10 7-10 7zM19 5v14"/></svg>
`,"icons/no-vote":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3.5 10.5h17v10h-17zM8 10.5v-7h8v7M9.75 13.25l4.5 4.5M14.25 13.25l-4.5 4.5"/></svg>
`,"icons/offline":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M2.5 9.5q1.5-1.4 3.5-2.3M11 5.8q6-.3 10.5 3.7M6 13.2q1.7-1.5 4-2.1M16 11.9q1 .5 2 1.3M9.5 16.5q2.5-1.8 5 0M12 20h.01M4 4l16 16"/></svg>
`,"icons/pause":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M6.5 5h3v14h-3zM14.5 5h3v14h-3z"/></svg>
`,"icons/pen":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5"/></svg>
`,"icons/phone":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M8 2.5h8q1.5 0 1.5 1.5v16q0 1.5-1.5 1.5h-8q-1.5 0-1.5-1.5v-16q0-1.5 1.5-1.5zM11 18h2"/></svg>
`,"icons/phones":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4.5 6.5h7q1.5 0 1.5 1.5v12q0 1.5-1.5 1.5h-7q-1.5 0-1.5-1.5v-12q0-1.5 1.5-1.5zM7.5 18h1M11 3.5q0-1 1.5-1h7q1.5 0 1.5 1.5v12q0 1.5-1.5 1.5h-3"/></svg>
`,"icons/picture":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4.5 4.5h15q1.5 0 1.5 1.5v12q0 1.5-1.5 1.5h-15q-1.5 0-1.5-1.5v-12q0-1.5 1.5-1.5zM3 16.5l5.5-5.5 5 5 3-2.5 4.5 3.5M15 9a1 1 0 1 0 2 0 1 1 0 1 0 -2 0z"/></svg>
`,"icons/play":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M7 4.5 19.5 12 7 19.5z"/></svg>
`,"icons/plus":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M12 5v14M5 12h14"/></svg>
`,"icons/print":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M7 8.5v-5h10v5M7 17H3.5V8.5h17V17H17M7 13.5h10v7H7z"/></svg>
`,"icons/redo":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><g transform="matrix(-1 0 0 1 24 0)"><path d="M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H9"/></g></svg>
`,"icons/removed":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M6 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0 -7 0zM3 20q.5-5.5 6.5-5.5T16 20M16.5 8.5l4.5 4.5M21 8.5 16.5 13"/></svg>
`,"icons/repeat":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M20 13a8 8 0 1 1-2.5-6.3L20 9M20 4v5h-5"/></svg>
`,"icons/rules":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M12 6.5Q8.5 4 3 4.5v14q5.5-.5 9 2 3.5-2.5 9-2v-14Q15.5 4 12 6.5v14"/></svg>
`,"icons/screen":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4 4.5h16q1.5 0 1.5 1.5v9q0 1.5-1.5 1.5h-16q-1.5 0-1.5-1.5v-9q0-1.5 1.5-1.5zM12 16.5V20M8 20h8"/></svg>
`,"icons/send":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M21 12 4 4.5 6.5 12 4 19.5zM6.5 12H13"/></svg>
`,"icons/settings":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4 7h8M17 7h3M4 17h3M12 17h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0 -5 0zM7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0 -5 0z"/></svg>
`,"icons/shield":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M12 3l7.5 2.5V12q-.5 6-7.5 9-7-3-7.5-9V5.5z"/></svg>
`,"icons/shuffle":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3 7h2.5c6 0 5 10 11 10H21M3 17h2.5q2.5 0 4-2.3M21 7h-4.5q-2.5 0-4 2.3M18 4l3 3-3 3M18 14l3 3-3 3"/></svg>
`,"icons/silenced":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M4 4.5h16v12h-9L6.5 20.5v-4H4zM9.5 8l5 5M14.5 8l-5 5"/></svg>
`,"icons/speaker-off":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3 9.5h3.5L12 5v14l-5.5-4.5H3zM16 9.5l5 5M21 9.5l-5 5"/></svg>
`,"icons/speaker":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3 9.5h3.5L12 5v14l-5.5-4.5H3zM15.5 9q2 3 0 6M18.5 6q4.5 6 0 12"/></svg>
`,"icons/sun":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M8 12a4 4 0 1 0 8 0 4 4 0 1 0 -8 0zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4"/></svg>
`,"icons/trophy":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M7 3.5h10V10a5 5 0 0 1-10 0zM7 5.5H3.5q0 5.5 3.7 5.8M17 5.5h3.5q0 5.5-3.7 5.8M12 15v5.5M8 20.5h8"/></svg>
`,"icons/undo":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H9"/></svg>
`,"icons/up":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M5 15.5l7-7 7 7"/></svg>
`,skyline:`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 300" preserveAspectRatio="xMidYMax slice" fill="currentColor">
<path opacity=".45" d="M0 300V240V147l8-14h6v-9h6v9h44l8 14V182h4v-4h48v4h4V146l8-14h6v-9h6v9h36l8 14V135h4v-4h32v4h4V175h4v-4h48v4h4V184h4v-4h56v4h4V146h4v-4h64v4h4V167h7v-12h7v-9h20v9h7v12h7V164h4v-4h40v4h4V132h10v-8h-2v-16l10-7 10 7v16h-2v8h-3v-8h-10v8h27V150h6V90h6v-14h18v-14h4l2-42 2 42h4v14h18v14h6v60h6V115h4v-4h40v4h4V142h4v-4h40v4h4V152h7v-12h7v-9h20v9h7v12h7V184l8-14h6v-9h6v9h20l8 14V138l8-14h6v-9h6v9h20l8 14V164h7v-12h7v-9h20v9h7v12h7V161h7v-12h7v-9h12v9h7v12h7V133h7v-12h7v-9h20v9h7v12h7V157h7v-12h7v-9h12v9h7v12h7V190h4v-4h64v4h4V135h6V95h4q0-24 23-40l3-40 3 40q23 16 23 40h4v40h6V160h7v-12h7v-9h28v9h7v12h7V155h4v-4h56v4h4V175l8-14h6v-9h6v9h36l8 14V122h7v-12h7v-9h20v9h7v12h7V160h7v-12h7v-9h12v9h7v12h7V185h7v-12h7v-9h12v9h7v12h7V163h10v-8h-2v-16l10-7 10 7v16h-2v8h-3v-8h-10v8h43V172h4v-4h32v4h4V300z"/>
<path d="M0 300V240V195h4v-4h40v4h4V237h7v-12h7v-9h28v9h7v12h7V217h7v-12h7v-9h44v9h7v12h7V196h7v-12h7v-9h12v9h7v12h7V175h6V115h6v-14h18v-14h4l2-42 2 42h4v14h18v14h6v60h6V180h10v-8h-2v-16l10-7 10 7v16h-2v8h-3v-8h-10v8h27V214h7v-12h7v-9h44v9h7v12h7V233h7v-12h7v-9h12v9h7v12h7V186l8-14h6v-9h6v9h44l8 14V189h4v-4h48v4h4V191h10v-8h-2v-16l10-7 10 7v16h-2v8h-3v-8h-10v8h59V207h7v-12h7v-9h28v9h7v12h7V124h6V84h4q0-24 23-40l3-40 3 40q23 16 23 40h4v40h6V215l8-14h6v-9h6v9h12l8 14V203l8-14h6v-9h6v9h36l8 14V120h7v-12h7v-9h36v9h7v12h7V214h4v-4h56v4h4V191h4v-4h64v4h4V191h10v-8h-2v-16l10-7 10 7v16h-2v8h-3v-8h-10v8h51V190h10v-8h-2v-16l10-7 10 7v16h-2v8h-3v-8h-10v8h35V175h7v-12h7v-9h20v9h7v12h7V210h4v-4h32v4h4V160h6V100h6v-14h14v-14h4l2-42 2 42h4v14h14v14h6v60h6V222h4v-4h48v4h4V174h10v-8h-2v-16l10-7 10 7v16h-2v8h-3v-8h-10v8h43V244h7v-12h7v-9h28v9h7v12h7V222h10v-8h-2v-16l10-7 10 7v16h-2v8h-3v-8h-10v8h83V300z"/>
<path fill="#f3ead8" opacity=".8" d="M12 255h4v8h-4zM22 271h4v8h-4zM70 249h4v8h-4zM116 245h4v8h-4zM198 224h4v8h-4zM198 240h4v8h-4zM238 143h4v8h-4zM238 191h4v8h-4zM248 191h4v8h-4zM258 159h4v8h-4zM300 272h4v8h-4zM310 192h4v8h-4zM350 226h4v8h-4zM370 274h4v8h-4zM412 245h4v8h-4zM462 246h4v8h-4zM482 198h4v8h-4zM524 249h4v8h-4zM534 233h4v8h-4zM600 251h4v8h-4zM610 251h4v8h-4zM652 267h4v8h-4zM662 235h4v8h-4zM718 112h4v8h-4zM738 160h4v8h-4zM738 176h4v8h-4zM748 176h4v8h-4zM748 224h4v8h-4zM780 259h4v8h-4zM790 259h4v8h-4zM830 215h4v8h-4zM840 247h4v8h-4zM904 196h4v8h-4zM904 212h4v8h-4zM914 196h4v8h-4zM968 242h4v8h-4zM978 258h4v8h-4zM1032 203h4v8h-4zM1032 251h4v8h-4zM1104 203h4v8h-4zM1114 235h4v8h-4zM1148 218h4v8h-4zM1158 266h4v8h-4zM1196 203h4v8h-4zM1244 270h4v8h-4zM1254 238h4v8h-4zM1284 256h4v8h-4zM1294 160h4v8h-4zM1304 112h4v8h-4zM1304 208h4v8h-4zM1368 266h4v8h-4zM1404 218h4v8h-4zM1424 218h4v8h-4zM1424 250h4v8h-4zM1470 256h4v8h-4zM1566 266h4v8h-4z"/>
</svg>
`},mm,hm=e((()=>{mm=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V161h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 153h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M10 290V246l14-22 62-20 6-24 7-8-6-26-5-18 4-22h66l4 22-5 18-6 26 7 8 6 24 62 20 14 22v44z"/>
<path fill="#2d3853" d="M94 184l31 30-14 28-28-20 8-8-3-8zM156 184l-31 30 14 28 28-20-8-8 3-8z"/>
<path fill="#f3ead8" d="M103 184l20 13-10 9z"/>
<path fill="#c8322b" d="M172 230h24v5h-24z"/>
<path fill="#9597a0" d="M147 184l-20 13 10 9zM30 225l50-16 2 8-49 16zM220 225l-50-16-2 8 49 16z"/>
<path stroke="#2d3853" stroke-width="9" d="M60 226l64 64"/>
<path stroke="#9597a0" stroke-width="7" stroke-linecap="round" stroke-dasharray="0 22" d="M148 252v30"/>
<path fill="#2d3853" d="M127 120h28l-1 29-7 23-13 14h-10z"/>
<path fill="#f3ead8" d="M95 122l26 2h5l3 23-5 3-7-2-2 2 11 5 1 15-10 3 10 2 1 11h-12l-13-14-7-23z"/>
<path fill="#0d1220" d="M95 118h60l-3 14-18 3-4-9h-9l-2 9-4-2q-9 3-17-2zM99 160q8 3 13-3 6-5 13-1 7-4 13 1 5 6 13 3-6 11-26 4-20 7-26-4zM125 154l5-7 5 3z"/>
<path fill="#f3ead8" d="M101 128l15 1q-8 5-15-1z"/>
<path fill="#9597a0" d="M135 129l14-1q-6 6-14 1z"/>
<circle cx="109" cy="129" r="2.5" fill="#0d1220"/>
<circle cx="142" cy="129" r="2.5" fill="#0d1220"/>
<path fill="#9597a0" d="M97 140q4 6 11 8l-8 5z"/>
<path fill="#0d1220" d="M90 100 74 86l18-16 33-8 33 8 18 16-16 14 4 16q-39 20-78 0z"/>
<path fill="#2d3853" d="M80 86l14-13 29-7-17 12-10 17z"/>
<path stroke="#2d3853" stroke-width="1.5" d="M157 73l-5 20"/>
<path stroke="#9597a0" stroke-width="4" stroke-dasharray="4.6" d="M91 99q34-7 68 0"/>
<path stroke="#9597a0" stroke-width="4" stroke-dasharray="0 4.6 4.6 0" d="M91 103q34-7 68 0"/>
<path fill="#9597a0" d="M93 114q12 6 31 7-20 3-31-7z"/>
<path fill="#f3ead8" d="M125 70l8 3v8q-2 7-8 10-6-3-8-10v-8z"/>
<path fill="#c8322b" d="m125 74 4 6-4 6-4-6z"/>
<g transform="translate(184 258)">
<path fill="#f3ead8" d="M0-19q7 5 15 4V2Q13 14 0 20-13 14-15 2v-17q8 1 15-4z"/>
<path fill="#0d1220" d="M0.0 -12.0 2.9 -4.0 11.4 -3.7 4.8 1.5 7.1 9.7 0.0 5.0 -7.1 9.7 -4.8 1.5 -11.4 -3.7 -2.9 -4.0z"/>
</g>
<g transform="rotate(-8 58 200)">
<path fill="#0d1220" stroke="#f3ead8" stroke-width="2" stroke-linejoin="round" d="M50 104h11v52h7v34l-3 8 22 12-6 20-30-10-7-18-5-5 5-7v-34h3v-40l-4-2v-6z"/>
<path fill="#9597a0" d="M52 109h3v47h-3zM47 160h18v24H47z"/>
<path stroke="#0d1220" stroke-width="2" d="M53 160v24m6-24v24"/>
<path fill="#f3ead8" d="M47 206l14-9 10-9q7 1 4 7l-5 6 16 8q5 6 0 10 2 7-4 9l-6 16-26-6z"/>
<path stroke="#0d1220" stroke-width="1.5" d="m68 207 17 9m-20-1 16 9"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="m44 234 38 9-8 54-44-8z"/>
<path fill="#c8322b" d="m56 72 4 13 11-5-7 11 8 5-16 4-16-4 8-5-7-11 11 5z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),gm,_m=e((()=>{gm=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V162h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 154h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M0 290v-66q4-24 36-32l54-14 4-26h62l4 26 54 14q32 8 36 32v66z"/>
<path fill="#2d3853" d="M90 182l35 80-48-44 10-12-16-6z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M90 182l35 80-48-44 10-12-16-6z"/>
<path fill="#f3ead8" d="M98 184l27 12v58z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M98 184l27 12v58z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="1.5" d="M120 202h10l2 7-4 5 5 30-8 26-8-26 5-30-4-5z"/>
<g transform="translate(125 130) scale(1.14 1) translate(-125 -134)">
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-1 24-12 17-17 3z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M110 168q15-11 30 0-15-4-30 0z"/>
<path fill="#9597a0" d="M117 173l9-1v3z"/>
<path fill="#0d1220" d="M91 120V78q34-9 68 0v42l-5-2-2-22H98l-2 22z"/>
<path stroke="#2d3853" stroke-width="2" stroke-dasharray="0 5" d="M100 84h50m-47 6h46"/>
<path fill="#0d1220" d="M93 120h64v7l-4 12q-12 5-22-2l-4-9h-4l-4 9q-10 7-22 2l-4-12z"/>
<path stroke="#f3ead8" stroke-width="2" d="M103 135l8-10m-1 10 3-4"/>
<path stroke="#9597a0" stroke-width="2" d="M137 135l8-10"/>
<path stroke="#9597a0" stroke-width="1.5" d="M104 108h17"/>
</g>
<circle cx="166" cy="130" r="4" fill="#c8322b"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M167 135q10 4 2 8 10 3 2 8 10 3 2 8 9 4 0 9l-6 12"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3" d="M22 250q4-14 24-12l124 14-4 34H40q-20-8-18-36z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3" d="M228 246q-4-14-24-12L84 256l4 30h122q20-10 18-40z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M76 256l10-1 4 30H79z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M76 258q-22-8-26 4l2 18 27 4z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M52 267h14m-13 7h14"/>
<path stroke="#9597a0" stroke-width="1.5" d="M98 257l100-18"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),eh,th=e((()=>{eh=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V181h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 173h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M10 290V236q8-26 36-34 6-24 40-30l4-12-3-20-4-14 5-20h74l5 20-4 14-3 20 4 12q34 6 40 30 28 8 36 34v54z"/>
<path fill="#2d3853" d="M86 177q-30 6-35 29-10 14 0 26-2 16 12 24 4 16 20 20l6 10h16q-22-50-19-109zM164 177q30 6 35 29 10 14 0 26 2 16-12 24-4 16-20 20l-6 10h-16q22-50 19-109z"/>
<path fill="#f3ead8" d="M99 188q26 18 52 0l-26 84z"/>
<path fill="#9597a0" d="M125 197q14 0 26-9l-26 84z"/>
<path fill="#0d1220" d="M107 201l15 6h6l15-6v20l-15-6h-6l-15 6z"/>
<path stroke="#0d1220" stroke-width="4" stroke-linecap="round" stroke-dasharray="0 13" d="M125 228v28"/>
<path fill="#2d3853" d="M127 117h31l0 38q0 16-10 25-10 10-24 10z"/>
<path fill="#f3ead8" d="M92 117l27 5 2-3h5l3 26-5 3-8-2-2 3 11 5 2 16-12 3 12 3 1 13q-16 2-26-9-11-9-10-26z"/>
<path fill="#0d1220" d="M96 122l24 3-1 9-4-3q-8 4-16-1zM131 125l23-4-3 9-19 4zM103 165q6-12 21-11 16-1 23 11-12-1-22-5-10 4-22 5zM112 168q14-4 28 0l-14 2zM125 154l5-9 7 4z"/>
<path fill="#f3ead8" d="M101 127l15 2q-8 4-15-2z"/>
<path fill="#9597a0" d="M135 129l14-2q-6 6-14 2z"/>
<circle cx="109" cy="128.5" r="2.4" fill="#0d1220"/>
<circle cx="142" cy="128.5" r="2.4" fill="#0d1220"/>
<path stroke="#9597a0" stroke-width="1.5" d="M100 136q8 4 15 0M112 146q-10 8-13 20M106 178q8 6 18 5"/>
<path fill="#0d1220" d="M85 132q-8-36 8-52 12-12 32-12t32 12q16 16 8 52l-7-8H92z"/>
<path fill="#f3ead8" d="M92 123l2-21q8-2 10-10 10 7 21 7l2 24z"/>
<path fill="#2d3853" d="M125 99q11 0 21-7 2 8 10 10l2 21h-31z"/>
<path stroke="#9597a0" stroke-width="2" stroke-linecap="round" d="M107 86q0-7 5-11m4 16q-1-10 3-18m6 20V73M90 116q-2-14 6-26m64 26q2-14-6-26M103 107q10 3 19 2"/>
<path fill="#0d1220" d="m96 114 25 6v6l-25-5zm58 0-23 6v6l23-5z"/>
<circle cx="142" cy="130" r="11" stroke="#f3ead8" stroke-width="2"/>
<path stroke="#f3ead8" stroke-width="1.2" stroke-dasharray="3 2" d="M152 135q16 40 6 78"/>
<path fill="#c8322b" d="M86 176l13 6q-2 56 12 104H90q-12-54-4-110zm78 0-13 6q2 56-12 104h21q12-54 4-110z"/>
<path stroke="#9597a0" stroke-width="5" d="M198 232v58"/>
<circle cx="198" cy="224" r="11" fill="#f3ead8"/>
<path fill="#9597a0" d="M192 235h12v5h-12zm6-22a11 11 0 0 1 0 22q8-11 0-22z"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),nh,rh=e((()=>{nh=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M24 290q0-62 30-84l34-26h74l34 26q30 22 30 84z"/>
<path fill="#2d3853" d="M86 176l39 60v40l-44-50 8-10-16-6z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M86 176l39 60v40l-44-50 8-10-16-6z"/>
<path fill="#9597a0" d="M104 194l21 12v30z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M104 194l21 12v30z"/>
<g transform="rotate(-8 125 150)">
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="104" cy="131" r="3" fill="#0d1220"/>
<circle cx="136" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M116 164q12-6 24 0-10 12-24 0z"/>
<path fill="#f3ead8" d="M122 162h9v6h-9z"/>
<path fill="#0d1220" d="M88 122q-12-24 8-40 34-16 62 2 14 16 2 34l-8-6q-40-6-78 10 2-8 12-14z"/>
<path stroke="#9597a0" stroke-width="1.20" d="M96 88l60 8m-66 3 40 4m-22-23-5 24m19-27-3 25m17-22-2 22"/>
<path stroke="#2d3853" stroke-width="3" d="M82 116q34-12 70-7"/>
</g>
<path stroke="#0d1220" stroke-width="19" d="M172 132q20 26-4 58"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M160 118q14-6 22 8 18 38-8 74-12 8-22-4l8-16 9 2q10-18 3-38l-11 0z"/>
<path stroke="#0d1220" stroke-width="11" d="M176 152h14m-14 8h15m-16 8h14"/>
<path stroke="#9597a0" stroke-width="7" d="M176 152h14m-14 8h15m-16 8h14"/>
<path stroke="#f3ead8" stroke-width="2" d="M164 204q14 4 4 10-8-2 4 0t4 12q-10-2 2 0t4 14q-10-2 2 0t2 14q-10-2 2 0t0 14q-10-2 2 0t0 18"/>
<g transform="rotate(-12 66 254)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M36 234h62v40H36z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M36 234l31 24 31-24"/>
<circle cx="67" cy="257" r="5" fill="#c8322b"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),ih,ah=e((()=>{ih=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M120 202h10l2 7-4 5 5 30-8 26-8-26 5-30-4-5z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M111 164l14-2 15 2-15 3z"/>
<path fill="#9597a0" d="M117 172l9 1v3q-6 0-9-4z"/>
<path fill="#9597a0" d="M96 142l12 6-5 18zM100 104q4-16 18-20-12 10-14 24z"/>
<path fill="#0d1220" d="M154 142l-12 6 5 18z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M108 111h13"/>
<path stroke="#0d1220" stroke-width="1.5" d="M131 111h12"/>
<path stroke="#0d1220" stroke-width="2" stroke-dasharray="2 3" stroke-linecap="butt" d="M138 88q10 8 10 22"/>
<g transform="rotate(7 192 220)">
<path fill="#0d1220" stroke="#f3ead8" stroke-width="2" d="M184 96h16v64h-16z"/>
<path fill="#9597a0" d="M187 100h3v56h-3z"/>
<path fill="#0d1220" stroke="#f3ead8" stroke-width="2" d="M188 160h8v6h4v62l-5 8H160l-4-18 18-2q-4-18 9-18v-32h5z"/>
<path fill="#9597a0" d="M186 170h4v46h-4z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M192 212h6m-6 5h6"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M156 250l32-2 8 50h-42z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M156 244h33v9h-33z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M156 244l-4-22q2-10 10-8l14 2 4-22q6-2 6 4l2 46z"/>
<path stroke="#0d1220" stroke-width="2" d="M162 218v14m8-13v13"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),oh,sh=e((()=>{oh=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V186h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 178h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#0d1220" d="M104 204 54 124q26 4 44 30z"/>
<path fill="#2d3853" d="M96 186 66 134q16 6 28 26z"/>
<path fill="#2d3853" d="M30 240l12-30 10 14 10-22 10 16 12-18 10 22q-36 2-64 18z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M104 204 54 124q26 4 44 30z"/>
<path fill="#2d3853" d="M96 186 66 134q16 6 28 26z"/>
<path fill="#2d3853" d="M30 240l12-30 10 14 10-22 10 16 12-18 10 22q-36 2-64 18z"/>
</g>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M98 120l22 6q0 13-10 13t-12-19z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M98 120l22 6q0 13-10 13t-12-19z"/>
<circle cx="110" cy="131" r="2.5" fill="#f3ead8"/>
<circle cx="140" cy="131" r="2.5" fill="#f3ead8"/>
<path fill="#9597a0" d="M96 142l14 7-5 17-4-4z"/>
<path fill="#0d1220" d="M154 142l-14 7 5 17 4-4z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M105 164l20-10 20 10q-2 44-20 84-18-40-20-84z"/>
<path fill="#9597a0" d="M126 157l17 8q-2 38-17 76z"/>
<path fill="#0d1220" d="M114 167q11-5 22 0l-11 3z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M115 180l5 32"/>
<path fill="#0d1220" d="M89 112 80 54l19 26 7-38 12 32 7-44 7 44 12-32 7 38 19-26-9 58q-36-8-72 0z"/>
<path fill="#2d3853" d="M93 100l-6-26 14 18 6-30 8 22-1 13z"/>
<path stroke="#9597a0" stroke-width="3" d="M90 106q35-8 70 0"/>
<path fill="#c8322b" d="M125 78l6 10-6 10-6-10z"/>
<path fill="#2d3853" stroke="#f3ead8" stroke-width="2" d="M172 224h36q0 18-14 25 14 7 14 25h-36q0-18 14-25-14-7-14-25z"/>
<path fill="#c8322b" d="M178 234h24q-4 10-12 13-8-3-12-13zM177 272q4-10 13-12 9 2 13 12z"/>
<path stroke="#f3ead8" stroke-width="5" d="M168 222h44m-44 54h44"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),ch,lh=e((()=>{ch=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V170h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 162h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M30 290q0-56 22-66l46-20 5-14h44l5 14 46 20q22 10 22 66z"/>
<path fill="#2d3853" d="M72 232l16 24-16 26-16-26zM108 240l16 22-16 26-16-26z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M72 232l16 24-16 26-16-26zM108 240l16 22-16 26-16-26z"/>
<path fill="#c8322b" d="M125 246l9 14-9 14-9-14z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M104 180l-46 26 28 4-8 26 28-16 19 26v-60z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M104 180l-46 26 28 4-8 26 28-16 19 26v-60z"/>
</g>
<path fill="#9597a0" d="M126 190l20-8 42 23-26 4 7 23-26-14-17 25z"/>
<circle cx="57" cy="207" r="5" fill="#9597a0" stroke="#0d1220" stroke-width="1.5"/>
<circle cx="193" cy="207" r="5" fill="#9597a0" stroke="#0d1220" stroke-width="1.5"/>
<circle cx="77" cy="238" r="5" fill="#9597a0" stroke="#0d1220" stroke-width="1.5"/>
<circle cx="173" cy="238" r="5" fill="#9597a0" stroke="#0d1220" stroke-width="1.5"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#9597a0" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M109 114l6 16-6 22-6-22z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M109 114l6 16-6 22-6-22z"/>
<circle cx="109" cy="130" r="3.5" fill="#f3ead8"/>
<circle cx="141" cy="130" r="3.5" fill="#f3ead8"/>
<circle cx="109" cy="130" r="1.80" fill="#0d1220"/>
<circle cx="141" cy="130" r="1.80" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="2" d="M99 120q8-10 20-4"/>
<path stroke="#0d1220" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M99 120q8-10 20-4"/>
<path fill="#0d1220" d="M103 154q22 16 44 0-6 22-22 22t-22-22z"/>
<path fill="#f3ead8" d="M109 161q16 7 32 0l-3 5q-13 5-26 0z"/>
<circle cx="125" cy="148" r="5" fill="#c8322b"/>
<path fill="#0d1220" d="M112 100q-10-50 28-66 16-4 22 10-22 0-20 56z"/>
<path fill="#0d1220" d="M90 118q-6-30-24-22-10 6-14 20-10-44 24-48 36-2 50 36z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M90 118q-6-30-24-22-10 6-14 20-10-44 24-48 36-2 50 36z"/>
</g>
<path fill="#2d3853" d="M92 98Q76 80 58 94q6-22 24-20 22 2 34 24zM120 92q-2-34 16-50-10 22-6 50z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M89 104q36-14 72 0v10q-36-12-72 0z"/>
<circle cx="52" cy="122" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="198" cy="122" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="166" cy="49" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="2.5"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),uh,dh=e((()=>{uh=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V138h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 130h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M30 290q0-56 22-66l46-20 5-14h44l5 14 46 20q22 10 22 66z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M104 194l21 10v36z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M104 194l21 10v36z"/>
<path fill="#0d1220" d="M82 166q-8-40 6-62h74q14 22 6 62-10 12-24 6h-38q-14 6-24-6z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#c8322b" d="M114 163q7-6 11-3 4-3 11 3-5 8-11 8t-11-8z"/>
<path stroke="#0d1220" stroke-width="1.20" d="M114 163q11 3 22 0"/>
<path stroke="#0d1220" stroke-width="2" d="M101 130l-4-4"/>
<path stroke="#0d1220" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M101 130l-4-4"/>
<path fill="#0d1220" d="M90 140V96h70v44q-8-14-10-30-22 10-50 2-2 16-10 28z"/>
<path stroke="#2d3853" stroke-width="2.5" d="M85 126q-3 22 3 38"/>
<path stroke="#2d3853" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M85 126q-3 22 3 38"/>
<g transform="rotate(9 125 95)">
<path fill="#0d1220" d="M91 96l6-30q28-12 56 0l6 30 22 6q-56 20-112 0z"/>
<path fill="#2d3853" d="M101 69l12-4-4 21H97z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M134 62l22 3-4 30-22-3z"/>
<path stroke="#0d1220" stroke-width="2" d="M138 70l13 2m-14 5 13 2"/>
<path stroke="#9597a0" stroke-width="7" stroke-linecap="butt" d="M92 93q33 7 66 0"/>
</g>
<path stroke="#9597a0" stroke-width="6" stroke-linecap="butt" d="M62 196v50h20"/>
<circle cx="58" cy="178" r="23" fill="#f3ead8" stroke="#0d1220" stroke-width="3"/>
<circle cx="58" cy="178" r="15" fill="#9597a0"/>
<path fill="#f3ead8" d="M58 163 60 173 69 167 63 176 73 178 63 180 69 189 60 183 58 193 56 183 47 189 53 180 43 178 53 176 47 167 56 173z"/>
<circle cx="58" cy="178" r="4" fill="#c8322b"/>
<path fill="#2d3853" stroke="#f3ead8" stroke-width="2" d="M80 228h22l5-10h36l5 10h22v54H80z"/>
<path fill="#9597a0" d="M81 229h88v10H81z"/>
<circle cx="125" cy="254" r="21" fill="#0d1220" stroke="#f3ead8" stroke-width="3"/>
<circle cx="125" cy="254" r="13" stroke="#9597a0" stroke-width="2"/>
<circle cx="120" cy="249" r="4" fill="#f3ead8"/>
<circle cx="160" cy="249" r="4" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="11" d="M70 256h14m-14 8h15m-14 8h13"/>
<path stroke="#0d1220" stroke-width="11" transform="matrix(-1 0 0 1 250 0)" d="M70 256h14m-14 8h15m-14 8h13"/>
<path stroke="#9597a0" stroke-width="7" d="M70 256h14m-14 8h15m-14 8h13"/>
<path stroke="#9597a0" stroke-width="7" transform="matrix(-1 0 0 1 250 0)" d="M70 256h14m-14 8h15m-14 8h13"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),fh,ph=e((()=>{fh=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V130h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 122h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path stroke="#2d3853" stroke-width="2" d="M60 222q-8 30-6 66m26-72q-6 36-2 72"/>
<path stroke="#2d3853" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M60 222q-8 30-6 66m26-72q-6 36-2 72"/>
<path fill="#c8322b" d="M88 204l10-4 6 90H92z"/>
<path fill="#c8322b" transform="matrix(-1 0 0 1 250 0)" d="M88 204l10-4 6 90H92z"/>
<path fill="#f3ead8" d="M124 196h-12l-6 50 18 3z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M124 196h-12l-6 50 18 3z"/>
<path fill="#0d1220" d="M78 190V110q0-46 47-46t47 46v80z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-1 24-12 17-17 3z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M110 168q15-11 30 0-15-4-30 0z"/>
<path fill="#9597a0" d="M117 173l9-1v3z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M101 138q7 4 14 0M112 148q-8 8-9 20"/>
<path stroke="#0d1220" stroke-width="2" d="M100 139h18q-2 8-9 8t-9-8m18 0q7-4 14 0"/>
<path stroke="#9597a0" stroke-width="2" d="M132 139h18q-2 8-9 8t-9-8"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3" d="M125 98q-22-6-32 12l-10-4q2-38 42-38z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3" transform="matrix(-1 0 0 1 250 0)" d="M125 98q-22-6-32 12l-10-4q2-38 42-38z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M120 77q-20 0-28 20m28-11q-14 0-21 12"/>
<path stroke="#0d1220" stroke-width="19" d="M88 112h-8m6 15H76m9 15H73m12 15H72m14 15H73m15 15H77"/>
<path stroke="#0d1220" stroke-width="19" transform="matrix(-1 0 0 1 250 0)" d="M88 112h-8m6 15H76m9 15H73m12 15H72m14 15H73m15 15H77"/>
<path stroke="#f3ead8" stroke-width="12" d="M88 112h-8m6 15H76m9 15H73m12 15H72m14 15H73m15 15H77"/>
<path stroke="#9597a0" stroke-width="12" transform="matrix(-1 0 0 1 250 0)" d="M88 112h-8m6 15H76m9 15H73m12 15H72m14 15H73m15 15H77"/>
<path stroke="#0d1220" stroke-width="4" stroke-dasharray="0 15" d="M76 127q-6 30 0 62"/>
<path stroke="#0d1220" stroke-width="4" stroke-dasharray="0 15" transform="matrix(-1 0 0 1 250 0)" d="M76 127q-6 30 0 62"/>
<g transform="rotate(18 196 230)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M192 200h8v84h-8z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M172 180h48v26h-48z"/>
<path fill="#9597a0" d="M173 197h46v8h-46z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M167 176h9v34h-9zm49 0h9v34h-9z"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M176 266h28l4 60h-36z"/>
<path stroke="#0d1220" stroke-width="11" d="M182 244h16m-17 8h18m-18 8h17m-15 8h13"/>
<path stroke="#9597a0" stroke-width="7" d="M182 244h16m-17 8h18m-18 8h17m-15 8h13"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),mh,hh=e((()=>{mh=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V162h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 154h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M92 196q-26 6-24 24 8 18 30 14l14-14z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M92 196q-26 6-24 24 8 18 30 14l14-14z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M150 186q24-16 40-6t34-8l-6 14 10 6q-20 14-38 4t-34 6z"/>
<path fill="#0d1220" d="M84 170q-8-60 4-80 12-22 37-22t37 22q12 20 4 80l-14 6H98z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M107 158q18 6 36 0-4 14-18 14t-18-14z"/>
<path fill="#9597a0" d="M126 163q8 0 15-3-4 10-15 11z"/>
<path fill="#0d1220" d="M90 122q-2-50 35-50t35 50q-10-10-35-8-25-2-35 8z"/>
<ellipse cx="86" cy="138" rx="5" ry="12" fill="#2d3853"/>
<ellipse cx="164" cy="138" rx="5" ry="12" fill="#2d3853"/>
<path stroke="#2d3853" stroke-width="2" d="M125 72v18"/>
<path stroke="#9597a0" stroke-width="6" stroke-linecap="butt" d="M86 102h78"/>
<ellipse cx="107" cy="98" rx="15" ry="12" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="143" cy="98" rx="15" ry="12" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#9597a0" stroke-width="3" d="M101 103l10-11"/>
<path stroke="#f3ead8" stroke-width="3" d="M137 103l10-11"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M98 184q27 16 54 0l4 14q-31 20-62 0z"/>
<path fill="#9597a0" d="M127 193q13-1 24-8l4 13q-13 8-28 9z"/>
<path stroke="#9597a0" stroke-width="3" d="M90 222q-2-22-22-22t-14-16"/>
<path fill="#c8322b" d="M52 157 55 169 65 163 59 173 71 176 59 179 65 189 55 183 52 195 49 183 39 189 45 179 33 176 45 173 39 163 49 169z"/>
<path fill="#f3ead8" d="M52 168 54 172 58 170 56 174 60 176 56 178 58 182 54 180 52 184 50 180 46 182 48 178 44 176 48 174 46 170 50 172z"/>
<g transform="rotate(-20 100 252)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M91 212h18v12H91z"/>
<circle cx="100" cy="256" r="35" fill="#0d1220" stroke="#f3ead8" stroke-width="2.5"/>
<path fill="#2d3853" d="M118 232q22 26-4 52 14-26 4-52z"/>
<path stroke="#f3ead8" stroke-width="4" d="M76 252q2-14 16-19"/>
</g>
<path stroke="#0d1220" stroke-width="11" d="M128 252l14-4m-16 13 17-4m-19 13 17-4"/>
<path stroke="#9597a0" stroke-width="7" d="M128 252l14-4m-16 13 17-4m-19 13 17-4"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),gh,_h=e((()=>{gh=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path stroke="#2d3853" d="M34 228v60m12-64v64m12-69v70m12-74v74m12-44v44"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M107 198l16 6h4l16-6v18l-16-6h-4l-16 6z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="111" cy="131" r="3" fill="#0d1220"/>
<circle cx="143" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M111 164q17 2 31-7-8 14-31 7z"/>
<path fill="#9597a0" d="M117 173l9 1v3q-6 0-9-4z"/>
<path fill="#0d1220" d="M123 155q-8 0-15 4 8 1 15-1z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M123 155q-8 0-15 4 8 1 15-1z"/>
<path fill="#0d1220" d="M89 126q-8-52 36-54 44 2 36 54l-6-2-3-22q-18 0-27-14-9 14-27 14l-3 22z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M118 80q-6 14-21 15m14-17q-6 9-12 10"/>
<path stroke="#2d3853" stroke-width="2" d="M132 80q6 14 21 15"/>
<circle cx="109" cy="131" r="10" stroke="#0d1220" stroke-width="2"/>
<circle cx="141" cy="131" r="10" stroke="#9597a0" stroke-width="2"/>
<path stroke="#0d1220" stroke-width="2" d="M119 129q6-5 12 0"/>
<path stroke="#0d1220" stroke-width="7" d="M192 170v90m-28-72 54-12"/>
<path stroke="#f3ead8" stroke-width="3" d="M192 170v90m-28-72 54-12"/>
<circle cx="192" cy="168" r="5" fill="#f3ead8" stroke="#0d1220" stroke-width="2"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M152 228l13-40 13 40m27-22 12-30 12 30"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M149 228h32q-3 12-16 12t-16-12zM202 206h30q-3 11-15 11t-15-11z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M156 227v-6h18v6zm3-6v-6h13v6z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M179 274h28l4 60h-36z"/>
<path stroke="#0d1220" stroke-width="11" d="M185 252h16m-17 8h18m-18 8h17m-15 8h13"/>
<path stroke="#9597a0" stroke-width="7" d="M185 252h16m-17 8h18m-18 8h17m-15 8h13"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),eg,tg=e((()=>{eg=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="1.5" d="M120 202h10l2 7-4 5 5 30-8 26-8-26 5-30-4-5z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M107 158q18 6 36 0-4 14-18 14t-18-14z"/>
<path fill="#9597a0" d="M126 163q8 0 15-3-4 10-15 11z"/>
<path fill="#0d1220" d="M99 118q9-9 20-2v2q-10-3-20 0zM131 123q10-5 20 0-10-1-20 2zM100 131q9-9 18 0-9-4-18 0z"/>
<circle cx="109" cy="130" r="3.40" fill="#0d1220"/>
<path stroke="#9597a0" stroke-width="2.5" d="M134 132q7-6 15 0"/>
<path stroke="#9597a0" stroke-width="1.5" d="M102 152q-1 6 3 9"/>
<path fill="#0d1220" d="M89 124V96h72v28l-7-2-2-14q-14 6-24-2-12 12-30 4l-2 12z"/>
<g transform="rotate(-12 125 95)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="4" d="M92 94V66q33-9 66 0v28z"/>
<path fill="#9597a0" d="M132 63q13 0 24 4v26h-24z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2" d="M92 80q33-5 66 0v14H92z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="4" d="M66 99q59-17 118 0-59 12-118 0z"/>
</g>
<g transform="rotate(10 192 205)">
<path stroke="#0d1220" stroke-width="17" d="M174 168c-16 56 52 56 36 0"/>
<path stroke="#f3ead8" stroke-width="11" stroke-linecap="butt" d="M174 168c-16 56 52 56 36 0"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M165 162h17v7h-17zm37 0h17v7h-17z"/>
<path stroke="#0d1220" stroke-width="3" stroke-dasharray="0 11" d="M172 178c-4 42 44 42 40 0"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M174 242h28l4 60h-36z"/>
<path stroke="#0d1220" stroke-width="11" d="M180 220h16m-17 8h18m-18 8h17m-15 8h13"/>
<path stroke="#9597a0" stroke-width="7" d="M180 220h16m-17 8h18m-18 8h17m-15 8h13"/>
<g transform="translate(62 248)">
<path stroke="#f3ead8" stroke-width="2.5" d="M0 0q2 14 10 22"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="1.5" d="M0 0c-20-10-8-24 0-15C8-24 20-10 0 0c10-20 24-8 15 0C24 8 10 20 0 0c20 10 8 24 0 15C-8 24-20 10 0 0c-10 20-24 8-15 0C-24-8-10-20 0 0z"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),ng,rg=e((()=>{ng=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V170h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 162h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M8 290v-36q4-28 34-36l50-22h66l50 22q30 8 34 36v36z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#0d1220" d="M109 200l14 5h4l14-5v16l-14-5h-4l-14 5z"/>
<path fill="#9597a0" d="M52 216l24-10 104 84h-38z"/>
<path stroke="#2d3853" stroke-width="2" d="M59 214l92 76M70 209l100 80"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v16q5 16 2 30-5 26-32 27z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M94 114q-14 16-12 40 2 18 18 16 8-10 0-26z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M94 114q-14 16-12 40 2 18 18 16 8-10 0-26z"/>
</g>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M125 153q-12-4-18 5-5 2-9-3 2 16 27 7z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M125 153q12-4 18 5 5 2 9-3-2 16-27 7z"/>
<path fill="#0d1220" d="M117 169q8 3 16 0-8 7-16 0z"/>
<path fill="#0d1220" d="M94 100 88 40q37-10 74 0l-6 60q14 0 22-6-2 20-53 20T72 94q8 6 22 6z"/>
<path fill="#2d3853" d="M95 45l14-3 2 46-12-1z"/>
<path fill="#9597a0" d="M94 88q31 6 62 0l-1 10q-30 6-60 0z"/>
<path stroke="#9597a0" stroke-width="5" stroke-dasharray="0 7" d="M160 204q26 14 26 34"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M187 234 191 241 199 238 198 246 206 248 201 254 206 260 198 262 199 270 191 267 187 274 183 267 175 270 176 262 168 260 173 254 168 248 176 246 175 238 183 241z"/>
<circle cx="187" cy="254" r="8" fill="#c8322b"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),ig,ag=e((()=>{ig=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V160h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 152h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<g transform="translate(26 -14) rotate(7 125 105)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M90 100l8-38q2-10 14-9l13 4 13-4q12-1 14 9l8 38q18-2 30 6-14 10-32 14l-4 44 50 40v100H70V160l26-4-4-36q-18-4-32-14 12-8 30-6z"/>
<path fill="#2d3853" d="M92 88q33 9 66 0l2 10q-35 9-70 0z"/>
<path fill="#c8322b" d="M134 126l17-4q-6 10-17 4z"/>
<path fill="#c8322b" transform="matrix(-1 0 0 1 250 0)" d="M134 126l17-4q-6 10-17 4z"/>
</g>
<g transform="translate(-22 22)">
<path fill="#0d1220" d="M34 290q0-56 26-72l38-20h54l38 20q26 16 26 72z"/>
<path fill="#0d1220" d="M84 172q-10-98 41-100 51 2 41 100l-12-8-4 14h-50l-4-14z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M98 125q12-3 19-10l2 4q-8 7-21 6zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M98 125q12-3 19-10l2 4q-8 7-21 6zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M110 168q15-11 30 0-15-4-30 0z"/>
<path fill="#9597a0" d="M117 173l9-1v3z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M102 138q7 4 13 0"/>
<path fill="#0d1220" d="M90 150V100q6-26 35-26t35 26v50l-10-34-6 6-10-24-12 14-2-14-18 18z"/>
<path stroke="#2d3853" stroke-width="2" d="M116 80q-20 10-24 44"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M96 184q29 16 58 0l6 18q-35 20-70 0z"/>
<path fill="#2d3853" d="M127 193q14-1 26-8l6 16q-14 9-32 10z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M98 210l22 3-2 48-6-6-5 7-5-7-7 5z"/>
<path stroke="#2d3853" stroke-width="2" d="M150 214l10 20-12 8 4 24"/>
<path fill="#c8322b" d="M172 236h16v16h-16z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M177 234v5m6-5v5m-13 5h5m10 0h5"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),og,sg=e((()=>{og=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V130h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 122h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M30 290q0-56 22-66l46-20 5-14h44l5 14 46 20q22 10 22 66z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="1.5" d="M120 202h10l2 7-4 5 5 30-8 26-8-26 5-30-4-5z"/>
<path fill="#9597a0" d="M50 224l38-16 3 8-38 16z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M50 224l38-16 3 8-38 16z"/>
<circle cx="70" cy="220" r="3" fill="#c8322b"/>
<circle cx="180" cy="220" r="3" fill="#c8322b"/>
<circle cx="125" cy="62" r="18" fill="#0d1220"/>
<path stroke="#9597a0" stroke-width="1.5" d="M114 60q4-10 14-9"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M113 165q12-7 24 0-12 5-24 0z"/>
<path fill="#c8322b" d="M116 166q9 2 18 0-9 7-18 0z"/>
<path fill="#0d1220" d="M89 130q-10-56 36-58 46 2 36 58l-7-6q-4-26-29-32-25 6-29 32z"/>
<path fill="#9597a0" d="M118 78q-22 6-24 36 8-24 27-28z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M96 124l24 3q0 12-10 12t-14-15z"/>
<path stroke="#9597a0" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M96 124l24 3q0 12-10 12t-14-15z"/>
<path stroke="#0d1220" stroke-width="2" d="M120 129h10"/>
<circle cx="92" cy="148" r="3" fill="#f3ead8"/>
<circle cx="158" cy="148" r="3" fill="#f3ead8"/>
<g transform="rotate(-6 70 260)">
<path fill="#2d3853" stroke="#9597a0" stroke-width="2" d="M44 238h54v56H44z"/>
<path fill="#f3ead8" d="M54 248h34v14H54z"/>
<path stroke="#0d1220" stroke-width="2" d="M59 255h24"/>
<path fill="#c8322b" d="M48 226h9v12h-9z"/>
</g>
<g transform="rotate(10 186 250)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M158 214h58v80h-58z"/>
<path fill="#9597a0" d="M200 215h15v78h-15z"/>
<path stroke="#0d1220" stroke-width="4" stroke-linecap="butt" d="M168 226h38"/>
<path stroke="#0d1220" stroke-width="1.5" d="M166 237h42m-42 7h42m-42 7h22"/>
<path fill="#c8322b" d="M196 254 199 258 204 257 204 262 208 264 205 268 206 272 202 273 200 277 196 275 192 277 190 273 186 272 187 268 184 264 188 262 188 257 193 258z"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),cg,lg=e((()=>{cg=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V178h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 170h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M98 192l27 16-4 10-26-10z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M98 192l27 16-4 10-26-10z"/>
<path fill="#9597a0" d="M34 224l48-17 2 7-47 17z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M34 224l48-17 2 7-47 17z"/>
<path stroke="#9597a0" stroke-width="7" stroke-dasharray="0 20" d="M125 228v44"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v16q5 16 2 30-5 26-32 27z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M109 160q16 6 32 0-14 11-32 0z"/>
<path fill="#9597a0" d="M117 172l9 1v3q-6 0-9-4z"/>
<path stroke="#9597a0" stroke-width="2" stroke-dasharray="0 4" d="M101 143h10m-8 4h6"/>
<path fill="#0d1220" d="M87 108q-3-54 32-62v-6h12v6q35 8 32 62l9 8q-22 0-47 7-25-7-47-7z"/>
<path fill="#2d3853" d="M93 100q0-40 24-48-14 18-12 46z"/>
<circle cx="125" cy="38" r="5" fill="#0d1220"/>
<path stroke="#9597a0" stroke-width="3" d="M90 106q35-5 70 0"/>
<path fill="#f3ead8" d="M125 62 129 70 137 67 134 75 142 79 134 83 137 91 129 88 125 96 121 88 113 91 116 83 108 79 116 75 113 67 121 70z"/>
<circle cx="125" cy="79" r="6" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="3" d="M93 138q6 42 32 42t32-42"/>
<path stroke="#f3ead8" stroke-width="6" stroke-linecap="butt" d="M34 244l20 12 20-12m-40 12 20 12 20-12"/>
<path stroke="#c8322b" stroke-width="6" stroke-linecap="butt" d="M34 268l20 12 20-12"/>
<path stroke="#9597a0" stroke-width="1.5" stroke-dasharray="3 3" d="M146 208q4 34 28 30"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M172 234h36v9h-12a14 14 0 1 1-24-2z"/>
<circle cx="184" cy="250" r="4" fill="#0d1220"/>
<path fill="#9597a0" d="M198 235h9v7h-9z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),ug,dg=e((()=>{ug=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V194h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 186h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<circle cx="125" cy="130" r="82" stroke="#0d1220" stroke-width="2"/>
<path stroke="#0d1220" stroke-width="4" stroke-linecap="butt" d="M125 38v20M33 130h22m140 0h22"/>
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M40 232l40-16 8 74H70l-4-40z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M40 232l40-16 8 74H70l-4-40z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-1 24-12 17-17 3z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 130h19l-9 4z"/>
<path stroke="#0d1220" stroke-width="2" d="M101 138l12-1"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3" d="M91 146l34-6 34 6 2 40 8 12q-44 36-88 0l8-12z"/>
<path fill="#9597a0" d="M94 149l30-6q-14 10-29 14z"/>
<path stroke="#0d1220" stroke-width="2" d="M96 168q28 14 58-2m-62 18q32 20 66 0"/>
<path fill="#0d1220" d="M90 112q-16-8-10-22 16-26 58-22 34 4 40 34-2 12-18 12-34-10-70-2z"/>
<path fill="#2d3853" d="M87 90q10-14 36-16-20 8-24 22z"/>
<path fill="#9597a0" d="M104 90l7 3v7l-7 6-7-6v-7z"/>
<circle cx="142" cy="130" r="15" fill="#0d1220" stroke="#9597a0" stroke-width="2.5"/>
<circle cx="142" cy="130" r="9" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="1.5" d="M142 120v20m-10-10h20"/>
<g transform="rotate(58 125 245)">
<path fill="#0d1220" stroke="#f3ead8" stroke-width="2" d="M121 112h8v14h-1v80h5v84l8 50h-30l6-56v-78h5v-80h-1z"/>
<path fill="#0d1220" stroke="#f3ead8" stroke-width="2" d="M98 206h14l-2 14v34l2 10H98l2-10v-34zM110 226h7m-7 22h7"/>
<path fill="#9597a0" d="M102 222h3v30h-3zm18-12h4v60h-4z"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),fg,pg=e((()=>{fg=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V202h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 194h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M14 290v-38q4-20 25-27l48-19h76l48 19q21 7 25 27v38z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3" d="M78 150l47 32v30l-28 30-26-26 14-12z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3" d="M78 150l47 32v30l-28 30-26-26 14-12z"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3" d="M172 150l-47 32v30l28 30 26-26-14-12z"/>
<path stroke="#0d1220" stroke-width="2" d="M125 212v76"/>
<circle cx="108" cy="258" r="4" fill="#0d1220"/>
<circle cx="142" cy="258" r="4" fill="#0d1220"/>
<path fill="#0d1220" d="M90 96l8-34q12-8 27 0 15-8 27 0l8 34q22 8 28 26-63-18-126 0 6-18 28-26z"/>
<path fill="#2d3853" d="M102 66l10-2-4 24H97z"/>
<path stroke="#9597a0" stroke-width="7" stroke-linecap="butt" d="M91 96q34-7 68 0"/>
<path fill="#0d1220" d="M112 124h26v14h-26z"/>
<circle cx="103" cy="134" r="20" fill="#0d1220" stroke="#9597a0" stroke-width="3"/>
<circle cx="147" cy="134" r="20" fill="#0d1220" stroke="#9597a0" stroke-width="3"/>
<circle cx="103" cy="134" r="13" fill="#2d3853"/>
<circle cx="147" cy="134" r="13" fill="#2d3853"/>
<circle cx="103" cy="134" r="6" fill="#c8322b"/>
<circle cx="147" cy="134" r="6" fill="#c8322b"/>
<path stroke="#f3ead8" stroke-width="3" d="M94 131q1-6 8-7"/>
<path stroke="#f3ead8" stroke-width="3" d="M138 131q1-6 8-7"/>
<circle cx="125" cy="128" r="4" fill="#9597a0"/>
<path fill="#0d1220" d="M64 156l22 6-14 80-42-12z"/>
<path stroke="#0d1220" stroke-width="11" d="M72 126l10-2m-12 11h10m-9 9h10m-7 9h12"/>
<path stroke="#f3ead8" stroke-width="7" d="M72 126l10-2m-12 11h10m-9 9h10m-7 9h12"/>
<path stroke="#9597a0" stroke-width="4" stroke-linecap="butt" d="M63 168l20 5"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M64 156l22 6-14 80-42-12z"/>
<path stroke="#0d1220" stroke-width="11" d="M72 126l10-2m-12 11h10m-9 9h10m-7 9h12"/>
<path stroke="#f3ead8" stroke-width="7" d="M72 126l10-2m-12 11h10m-9 9h10m-7 9h12"/>
<path stroke="#9597a0" stroke-width="4" stroke-linecap="butt" d="M63 168l20 5"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),mg,hg=e((()=>{mg=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V162h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 154h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="4" d="M158 200q-6-50 24-66l-6-16 14 6 10-10 2 18q34 16 30 84z"/>
<path stroke="#9597a0" stroke-width="3" d="M182 135l20-3"/>
<path stroke="#f3ead8" stroke-width="3" d="M209 160q-18-8-16 4 1 5 9 6 10 3 6 11-6 5-16-1m10-28-3 36"/>
<path fill="#0d1220" d="M30 290q0-56 22-66l46-20 5-14h44l5 14 46 20q22 10 22 66z"/>
<path stroke="#9597a0" stroke-width="7" stroke-linecap="butt" d="M58 226q67 18 134 0M42 243q83 18 166 0M36 261q89 16 178 0M33 279q92 14 184 0"/>
<path stroke="#9597a0" stroke-width="6" stroke-linecap="butt" d="M90 211q35 14 70 0"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M111 164q17 2 31-7-8 14-31 7z"/>
<path fill="#9597a0" d="M117 173l9 1v3q-6 0-9-4z"/>
<path stroke="#9597a0" stroke-width="1.5" stroke-dasharray="0 4" d="M103 160q4 16 20 19m-16-20q3 11 14 14"/>
<path fill="#0d1220" d="M90 119q18-5 35 3 17-8 35-3v16q-18 12-35 0-17 12-35 0zM90 124l-20-8 4 12-8 12 24-8z"/>
<path fill="#f3ead8" d="M101 129q8-6 16 2-9 5-16-2z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M101 129q8-6 16 2-9 5-16-2z"/>
<circle cx="105" cy="129" r="2.80" fill="#0d1220"/>
<circle cx="138" cy="130" r="2.80" fill="#0d1220"/>
<path fill="#0d1220" d="M89 104q-2-42 36-42t36 42z"/>
<path fill="#2d3853" d="M97 94q0-22 20-27-10 12-9 26z"/>
<path fill="#0d1220" d="M86 96q39-10 78 0v18q-39-9-78 0z"/>
<path stroke="#2d3853" stroke-width="11" stroke-dasharray="2 4" stroke-linecap="butt" d="M90 104q35-9 70 0"/>
<g transform="rotate(-14 56 200)">
<path stroke="#0d1220" stroke-width="10" d="M56 204v-56"/>
<circle cx="56" cy="215" r="11" stroke="#0d1220" stroke-width="11"/>
<path stroke="#f3ead8" stroke-width="5" d="M56 204v-56m0 3H44m12 11h-9"/>
<circle cx="56" cy="215" r="11" stroke="#f3ead8" stroke-width="5"/>
<circle cx="56" cy="215" r="5" fill="#c8322b"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M46 258h28l4 60h-36z"/>
<path stroke="#0d1220" stroke-width="11" d="M52 236h16m-17 8h18m-18 8h17m-15 8h13"/>
<path stroke="#f3ead8" stroke-width="7" d="M52 236h16m-17 8h18m-18 8h17m-15 8h13"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),gg,_g=e((()=>{gg=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V202h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 194h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M22 290q0-52 26-66l46-24h62l46 24q26 14 26 66z"/>
<path stroke="#0d1220" stroke-width="8" d="M70 282 208 120"/>
<path stroke="#9597a0" stroke-width="4" d="M70 282 208 120"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M201 132q-24 22-20 42 22 16 44-2 2-20-20-40l12-10-12 2-4-12-4 14-10 0z"/>
<path stroke="#f3ead8" stroke-width="5" stroke-dasharray="0 13" d="M193 160l28 2m-27 12h22m-13-27h1"/>
<path fill="#2d3853" d="M94 200l20 50-10 40-14-38-16-8 6-12-10-14z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M94 200l20 50-10 40-14-38-16-8 6-12-10-14z"/>
<path fill="#9597a0" d="M40 244l24-5 4 24-24 5z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M46 238l2 8m9-10 2 8m-20 12 8-2m15-3 8-2"/>
<path fill="#2d3853" d="M170 246l26 4-3 22-26-4z"/>
<path fill="#0d1220" d="M88 104l-12 26 8-3-6 22 14-6h66l14 6-6-22 8 3-12-26z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M98 125q12-3 19-10l2 4q-8 7-21 6zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M98 125q12-3 19-10l2 4q-8 7-21 6zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M93 140l12 14 20-2 20 2 12-14 5 30-7-2 1 20-9-4-2 22-9-7-11 23-9-22-9 6-3-21-9 3 1-20-8 2z"/>
<path fill="#2d3853" d="M126 154l19 2 11-12 4 23-7-2 1 20-8-4-3 21-8-6-9 20z"/>
<path fill="#0d1220" d="M113 166q12 4 24 0-12 11-24 0z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M106 170l4 14m8-4 2 18m14-18-2 14"/>
<circle cx="125" cy="148" r="6.5" fill="#c8322b"/>
<g transform="rotate(-9 125 105)">
<path fill="#0d1220" d="M92 100l4-18-6-22 22-4 4 5 6-6 38-1-5 24 3 22 22-2-6 12-10-1-4 7q-44 5-78-1l-14-11z"/>
<path fill="#2d3853" d="M97 64l12-3 1 32-12 1 3-13z"/>
<path fill="#9597a0" d="M132 68h15v14h-15z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M136 65v6m7-6v6m1 6h6"/>
<path stroke="#2d3853" stroke-width="5" stroke-linecap="butt" d="M93 101h65"/>
<path fill="#0d1220" d="M100 52l58-16 3 8-40 11z"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),e_,t_=e((()=>{e_=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V202h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 194h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<g transform="rotate(12 125 204)">
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M120 202h10l2 7-4 5 5 30-8 26-8-26 5-30-4-5z"/>
</g>
<path stroke="#9597a0" stroke-width="3" d="M178 232l-14 36m25-33-14 36m25-32-12 30"/>
<path fill="#0d1220" d="M125 84l-18 2-28-38q-10 28-1 58l-14 22 12 0-14 26 16-3-6 24 16-6 2 22 14-6 21 20z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M125 84l-18 2-28-38q-10 28-1 58l-14 22 12 0-14 26 16-3-6 24 16-6 2 22 14-6 21 20z"/>
</g>
<path fill="#9597a0" d="M84 64l16 26-16 12q-5-18 0-38z"/>
<path fill="#2d3853" d="M166 64l-16 26 16 12q5-18 0-38z"/>
<path fill="#f3ead8" d="M125 98l-12-4-24 18-10 22 10-2-8 16 12-2 10 16 4 16 18 16z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M125 98l-12-4-24 18-10 22 10-2-8 16 12-2 10 16 4 16 18 16z"/>
<path fill="#9597a0" d="M113 94l12 4v50h-9l3-24-22-10z"/>
<path fill="#0d1220" d="M94 118l26 12-4 9q-18 0-22-21z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M94 118l26 12-4 9q-18 0-22-21z"/>
<path fill="#c8322b" d="M101 126l13 7q-9 3-13-7z"/>
<path fill="#c8322b" transform="matrix(-1 0 0 1 250 0)" d="M101 126l13 7q-9 3-13-7z"/>
<path fill="#0d1220" d="M113 148q12-5 24 0-2 11-12 13-10-2-12-13z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M117 150h6"/>
<path fill="#0d1220" d="M103 158q10 12 22 6 12 6 22-6-4 28-22 30-18-2-22-30z"/>
<path fill="#f3ead8" d="M107 163l8 4-2 13zM117 167h7l-3 6zM116 184l3-8 3 10z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M107 163l8 4-2 13zM117 167h7l-3 6zM116 184l3-8 3 10z"/>
<path stroke="#0d1220" stroke-width="2" d="M112 140l-5 8"/>
<path stroke="#0d1220" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M112 140l-5 8"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),n_,r_=e((()=>{n_=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V138h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 130h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M14 290v-38q4-20 25-27l58-21 28 72v14z"/>
<path fill="#9597a0" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" d="M153 198l-28 82 38-44-9-11 15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#0d1220" d="M125 202h5l2 7-4 5 5 30-8 26z"/>
<path fill="#c8322b" d="M125 202h-5l-2 7 4 5-5 30 8 26z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-1 24-12 17-17 3z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M99 122q9-6 20-2v3q-10-3-20-1zM100 131q9-8 18 0-9-3-18 0zM107 160q9 4 19 3v4q-12 0-19-7z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M126 104V72q-44-2-37 54l6-2 3-20q14 2 28-6z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M118 80q-16 0-21 16m21-8q-8 6-14 7"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M125 102V70l10-18 3 16 16-16-3 20 22-8-12 18 20 4-17 10 14 14-17-2 3 16-9-8-4-16z"/>
<path fill="#0d1220" d="M129 124l24-12v6l-22 10z"/>
<circle cx="142" cy="132" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="141" cy="132" r="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M126 161q16 0 27-10 0 20-27 20z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M133 161v9m7-11v9m7-12v8"/>
<path stroke="#0d1220" stroke-width="2" d="M125 80l2 14-3 8 3 14"/>
<circle cx="196" cy="188" r="16" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<path fill="#0d1220" d="M196 175a13 13 0 0 1 0 26z"/>
<path stroke="#9597a0" stroke-width="2" d="M182 212l-3 8m17-10v12m14-10 3 8"/>
<path stroke="#0d1220" stroke-width="11" d="M184 250l-2-16"/>
<path stroke="#9597a0" stroke-width="7" d="M184 250l-2-16"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M180 272h28l4 60h-36z"/>
<path stroke="#0d1220" stroke-width="11" d="M186 250h16m-17 8h18m-18 8h17m-15 8h13"/>
<path stroke="#9597a0" stroke-width="7" d="M186 250h16m-17 8h18m-18 8h17m-15 8h13"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),i_,a_=e((()=>{i_=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<g transform="rotate(32 190 170)">
<path fill="#0d1220" stroke="#f3ead8" stroke-width="1.5" d="M184 62h12v60h-12z"/>
<path stroke="#9597a0" stroke-width="8" stroke-dasharray="5 4" stroke-linecap="butt" d="M190 67v52"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M174 122h32v7h-32z"/>
<path fill="#0d1220" d="M184 129h12v110h-12z"/>
</g>
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#f3ead8" d="M102 192l23 9v60l-22 29H16v-38q4-20 24-26l56-21z"/>
<path fill="#9597a0" d="M125 201l23-9-4 30-19 39z"/>
<path fill="#2d3853" d="M16 290v-38q4-20 24-26l50-19q20 34-2 83z"/>
<path stroke="#9597a0" stroke-width="2" d="M22 262a12 12 0 0 1 24 0 12 12 0 0 1 24 0 10 10 0 0 1 20 0M22 280a12 12 0 0 1 24 0 12 12 0 0 1 24 0 9 9 0 0 1 18 0M29 262a5 5 0 0 1 10 0m14 0a5 5 0 0 1 10 0"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M68 223A6 6 0 0 1 78 230 6 6 0 0 1 74 241 6 6 0 0 1 62 241 6 6 0 0 1 58 230 6 6 0 0 1 68 223z"/>
<circle cx="68" cy="233" r="3" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M40 236A4 4 0 0 1 46 240 4 4 0 0 1 44 247 4 4 0 0 1 36 247 4 4 0 0 1 34 240 4 4 0 0 1 40 236z"/>
<path fill="#0d1220" d="M150 194l10 6-46 90H98z"/>
<path fill="#2d3853" d="M158 198l10 8-42 84h-14z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M100 212l18 4"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M111 164l14-2 15 2-15 3z"/>
<path fill="#9597a0" d="M117 172l9 1v3q-6 0-9-4z"/>
<path fill="#0d1220" d="M119 174h12l-6 16z"/>
<path stroke="#c8322b" stroke-width="2" d="M104 112l6 38"/>
<path fill="#0d1220" d="M89 128q-8-54 28-56l2-6q-10-16 6-18 16 2 6 18l2 6q36 2 28 56l-6-4-4-26q-14-2-26 6-12-8-26-6l-4 26z"/>
<path fill="#c8322b" d="M120 65h10v5h-10z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M103 90q2-9 10-12m1 14q0-8 5-14"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),o_,s_=e((()=>{o_=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4 4.5 6.5 6H21V4.5h2V10h-8v2.5h-1.5q0 4-4.5 3.5l-1 5H1.5q0-6 3-10zM10 12.5l-.6 2q2.6.3 2.6-2z"/></svg>
`})),c_,l_=e((()=>{c_=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M.5 7h23v2.5l-1 .5q0 7-5 7-4 0-4.5-6h-2q-.5 6-4.5 6-5 0-5-7l-1-.5zM4 13l3.5-3.5H6L4 11.5zm11.5 0L19 9.5h-1.5l-2 2z"/></svg>
`})),u_,d_=e((()=>{u_=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1.5 5l6 5.5L12 3l4.5 7.5 6-5.5-2.5 12H4zM4 18.5h16v3H4z"/></svg>
`})),f_,p_=e((()=>{f_=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M5.5 1.5 10 7.5 7.5 10q2 4.5 6.5 6.5l2.5-2.5 6 4.5q-2 5-7 3.5Q5 18.5 2 8.5q-1.5-5 3.5-7z"/></svg>
`})),m_,h_=e((()=>{m_=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 1.5q9.5 0 9.5 9.5 0 5-4 6.5v5h-2.8V20h-1.4v2.5h-2.6V20H9.3v2.5H6.5v-5Q2.5 16 2.5 11 2.5 1.5 12 1.5zM12 14l-1.5 3h3zM5.5 11.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0zM13.5 11.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z"/></svg>
`})),g_,__=e((()=>{g_=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 9.8C5 1 .5 8 .5 12S5 23 12 14.2C19 23 23.5 16 23.5 12S19 1 12 9.8zM10 12c-4.5 5.5-6.7 2-6.7 0S5.5 6.5 10 12zm4 0c4.5-5.5 6.7-2 6.7 0s-2.2 5.5-6.7 0z"/></svg>
`})),e1,t1=e((()=>{e1=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M6 18Q7 10 2.5 12.5 2 6.5 6 7q2.5.5 4 4Q8.5 2 16 2q-3 4-2 9 1.5-3.5 4-4 4-.5 3.5 5.5Q17 10 18 18zM5 19.5h14V22H5zM0.3 15a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM19.7 15a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM16.2 2.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0z"/></svg>
`})),n1,r1=e((()=>{n1=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1 7h5l2-3.5h8L18 7h5v13.5H1zM6.8 13a5.2 5.2 0 1 0 10.4 0 5.2 5.2 0 1 0-10.4 0zM9 13a3 3 0 1 0 6 0 3 3 0 1 0-6 0z"/></svg>
`})),i1,a1=e((()=>{i1=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M13 1l9 9-5 5-3.3-3.3L3.5 22 1 19.5 11.3 9.3 8 6zM12 19.5h11V23H12z"/></svg>
`})),o1,s1=e((()=>{o1=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M14 5.5l4 4-1.3 1.3a8 8 0 1 1-4-4zM4.5 14.5h1.7Q6.5 11 10 10.5V8.8Q5 9.3 4.5 14.5zM19.5 0 20.4 2.9 23.4 2.2 21.3 4.5 23.4 6.7 20.4 6.1 19.5 9 18.6 6.1 15.6 6.8 17.7 4.5 15.6 2.2 18.6 2.9z"/></svg>
`})),c1,l1=e((()=>{c1=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M11 2h2v2.5h8v2h-8V19.5h5V22H6v-2.5h5V6.5H3v-2h8zM5 7l4.5 7.5q-1 3-4.5 3t-4.5-3zm0 3.2L2.7 14h4.6zM19 7l4.5 7.5q-1 3-4.5 3t-4.5-3zm0 3.2L16.7 14h4.6z"/></svg>
`})),u1,d1=e((()=>{u1=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 11C3 6 8-1 12 3c4-4 9 3 0 8zm1 1c5-9 12-4 8 0 4 4-3 9-8 0zm-1 1c9 5 4 12 0 8-4 4-9-3 0-8zm-1-1c-5 9-12 4-8 0-4-4 3-9 8 0z"/></svg>
`})),f1,p1=e((()=>{f1=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M5 3q7-2 14 0l-1 10H6zM6.2 15.5h11.6q3 .5 5.7-1Q23 21 12 21T.5 14.5q2.7 1.5 5.7 1z"/></svg>
`})),m1,h1=e((()=>{m1=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M6 14a4.5 4.5 0 0 1-.5-9 6.5 6.5 0 0 1 12 .5A4.3 4.3 0 1 1 18.5 14zM6 16h2.3l-2 6H4zm6 0h2.3l-2 6H10zm6 0h2.3l-2 6H16z"/></svg>
`})),g1,_1=e((()=>{g1=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4 1.5h16v21H4zM7 5v2h10V5zm0 4v2h10V9zM11.5 16.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0z"/></svg>
`})),e0,t0=e((()=>{e0=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3 2l9 5 9-5v4l-9 5-9-5zm0 6 9 5 9-5v4l-9 5-9-5zm0 6 9 5 9-5v4l-9 5-9-5z"/></svg>
`})),n0,r0=e((()=>{n0=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 .5q3 3.5 3 8H9q0-4.5 3-8zM9 9.5h6l1.5 2.5v8h-9v-8zM7 21h10v2.5H7z"/></svg>
`})),i0,a0=e((()=>{i0=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M5 3.5h4.5L10.5 9h3l1-5.5H19l4 11a5.3 5.3 0 1 1-9.8 0h-2.4a5.3 5.3 0 1 1-9.8 0zM3.1 16.5a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0zM15.3 16.5a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0z"/></svg>
`})),o0,s0=e((()=>{o0=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12.8 8.8 22.5 18.5V22.5h-4V20H16v-2.5h-2.5l-4.7-4.7a6.3 6.3 0 1 1 4-4zM4 6.3a2.3 2.3 0 1 0 4.6 0 2.3 2.3 0 1 0-4.6 0z"/></svg>
`})),c0,l0=e((()=>{c0=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4 3h9v7q1 3 6 3.5 4 .5 4 4.5H3zM3 19.5h20V22H11v-1H9v1H3zM6 10v4h4v-4z"/></svg>
`})),u0,d0=e((()=>{u0=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3 1l6 5h6l6-5 .5 9 2 4-6.5 4-3 5h-4l-3-5-6.5-4 2-4zM6 10.5q1 3.5 4.5 3zm12 0-4.5 3q3.5.5 4.5-3zM10 17.5l2 2.5 2-2.5z"/></svg>
`})),f0,p0=e((()=>{f0=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3 2q9 3 18 0v10q-1 8-9 11-8-3-9-11zm9 3.5v15.3q6.5-2.5 7-9V4.7zM5.5 10q2.3 2 4.5 0-2.2-2.5-4.5 0zM7 14.5q1 4 5 4V16q-3 0-5-1.5zM13.5 10q2.2 2 4.5 0-2.3-2.5-4.5 0z"/></svg>
`})),m0,h0=e((()=>{m0=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M.5 2.5q11.5 3 23 0L22 7h-3.5v2.5H22V12h-3.5v10h-3V12h-7v10h-3V12H2V9.5h3.5V7H2zM8.5 7v2.5H11V7zM13 7v2.5h2.5V7z"/></svg>
`})),g0=t({default:()=>_0}),_0,ev=e((()=>{hm(),_m(),th(),rh(),ah(),sh(),lh(),dh(),ph(),hh(),_h(),tg(),rg(),ag(),sg(),lg(),dg(),pg(),hg(),_g(),t_(),r_(),a_(),s_(),l_(),d_(),p_(),h_(),__(),t1(),r1(),a1(),s1(),l1(),d1(),p1(),h1(),_1(),t0(),r0(),a0(),s0(),l0(),d0(),p0(),h0(),_0={"cards/armed_commissar":mm,"cards/bodyguard":gm,"cards/don":eh,"cards/framer":nh,"cards/hitman":ih,"cards/immortal":oh,"cards/jester":ch,"cards/journalist":uh,"cards/judge":fh,"cards/kamikaze":mh,"cards/lawyer":gh,"cards/lucky":eg,"cards/mayor":ng,"cards/miller":ig,"cards/prosecutor":og,"cards/sergeant":cg,"cards/sniper":ug,"cards/spy":fg,"cards/thief":mg,"cards/tramp":gg,"cards/turncoat":e_,"cards/two_face":n_,"cards/yakuza":i_,"emblems/armed_commissar":o_,"emblems/bodyguard":c_,"emblems/don":u_,"emblems/framer":f_,"emblems/hitman":m_,"emblems/immortal":g_,"emblems/jester":e1,"emblems/journalist":n1,"emblems/judge":i1,"emblems/kamikaze":o1,"emblems/lawyer":c1,"emblems/lucky":u1,"emblems/mayor":f1,"emblems/miller":m1,"emblems/prosecutor":g1,"emblems/sergeant":e0,"emblems/sniper":n0,"emblems/spy":i0,"emblems/thief":o0,"emblems/tramp":c0,"emblems/turncoat":u0,"emblems/two_face":f0,"emblems/yakuza":m0}})),tv,nv=e((()=>{tv=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<circle cx="125" cy="130" r="83" stroke="currentColor" stroke-width="5"/>
<g/>
<path fill="#0d1220" d="M0 262h250v28H0zM24 206l8 12h-4l8 12h-4l8 16h-12V300h-8V246h-12l8-16h-4l8-12h-4zM50 220l8 12h-4l8 12h-4l8 16h-12V300h-8V260h-12l8-16h-4l8-12h-4zM78 230l8 12h-4l8 12h-4l8 16h-12V300h-8V270h-12l8-16h-4l8-12h-4zM108 234l8 12h-4l8 12h-4l8 16h-12V300h-8V274h-12l8-16h-4l8-12h-4zM142 234l8 12h-4l8 12h-4l8 16h-12V300h-8V274h-12l8-16h-4l8-12h-4zM172 228l8 12h-4l8 12h-4l8 16h-12V300h-8V268h-12l8-16h-4l8-12h-4zM200 218l8 12h-4l8 12h-4l8 16h-12V300h-8V258h-12l8-16h-4l8-12h-4zM226 204l8 12h-4l8 12h-4l8 16h-12V300h-8V244h-12l8-16h-4l8-12h-4z"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v256h220V28h-13V15z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),rv,iv=e((()=>{rv=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M104 112Q62 100 52 52q14 16 26 18l-2-14q14 28 40 38z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M104 112Q62 100 52 52q14 16 26 18l-2-14q14 28 40 38z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 90q-58 0-58 60 0 20 6 32-18 40-6 112h116q12-72-6-112 6-12 6-32 0-60-58-60z"/>
<ellipse cx="125" cy="252" rx="36" ry="54" fill="#f3ead8"/>
<path stroke="#9597a0" stroke-width="2.5" d="M105 226q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0m-47 18q6 7 11 0m5 0q6 7 11 0m2 0q6 7 11 0m4 0q5 7 10 0m-47 18q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<circle cx="101" cy="145" r="24" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="149" cy="145" r="24" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="103" cy="146" r="11" fill="#0d1220"/>
<circle cx="147" cy="146" r="11" fill="#0d1220"/>
<circle cx="99" cy="141" r="4" fill="#f3ead8"/>
<circle cx="143" cy="141" r="4" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M116 160q9-8 18 0l-9 18z"/>
<circle cx="103" cy="146" r="13" fill="#9597a0"/>
<circle cx="147" cy="146" r="13" fill="#9597a0"/>
<circle cx="103" cy="146" r="8" fill="#0d1220"/>
<circle cx="147" cy="146" r="8" fill="#0d1220"/>
<circle cx="99" cy="141" r="3.5" fill="#f3ead8"/>
<circle cx="143" cy="141" r="3.5" fill="#f3ead8"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M124 132q-20-24-52-16 26 2 48 22z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M124 132q-20-24-52-16 26 2 48 22z"/>
<path stroke="#0d1220" stroke-width="3" d="M196 206v-14q-2-12-14-6"/>
<path fill="#0d1220" d="M184 204h24l6 10h-36z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M182 214h28l-3 40h-22z"/>
<path fill="#c8322b" d="M196 222q12 16 0 24-12-8 0-24z"/>
<path fill="#0d1220" d="M180 254h32v8h-32z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),av,ov=e((()=>{av=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#0d1220" d="M0 0h250v350H0z"/>
<circle cx="125" cy="175" r="125" stroke="#2d3853" stroke-width="170" stroke-dasharray="8.18 8.181" stroke-dashoffset="4.09"/>
<path fill="#0d1220" d="M65 15a60 60 0 0 0 120 0z"/>
<path stroke="#9597a0" d="M65 15a60 60 0 0 0 120 0M73 15a52 52 0 0 0 104 0M107 15a18 18 0 0 0 36 0"/>
<path stroke="#9597a0" d="M142.1 20.6L174.5 31.1M139.6 25.6L167.1 45.6M135.6 29.6L155.6 57.1M130.6 32.1L141.1 64.5M125.0 33.0L125.0 67.0M119.4 32.1L108.9 64.5M114.4 29.6L94.4 57.1M110.4 25.6L82.9 45.6M107.9 20.6L75.5 31.1"/>
<path fill="#f3ead8" d="M114 15a11 11 0 0 0 22 0z"/>
<path fill="#c8322b" d="m125 83 5 8-5 8-5-8z"/>
<g transform="rotate(180 125 175)">
<path fill="#0d1220" d="M65 15a60 60 0 0 0 120 0z"/>
<path stroke="#9597a0" d="M65 15a60 60 0 0 0 120 0M73 15a52 52 0 0 0 104 0M107 15a18 18 0 0 0 36 0"/>
<path stroke="#9597a0" d="M142.1 20.6L174.5 31.1M139.6 25.6L167.1 45.6M135.6 29.6L155.6 57.1M130.6 32.1L141.1 64.5M125.0 33.0L125.0 67.0M119.4 32.1L108.9 64.5M114.4 29.6L94.4 57.1M110.4 25.6L82.9 45.6M107.9 20.6L75.5 31.1"/>
<path fill="#f3ead8" d="M114 15a11 11 0 0 0 22 0z"/>
<path fill="#c8322b" d="m125 83 5 8-5 8-5-8z"/>
</g>
<path fill="#0d1220" stroke="#9597a0" stroke-width="1" d="m125 106 92 69-92 69-92-69z"/>
<path stroke="#2d3853" stroke-width="2" d="m125 114 81 61-81 61-81-61z"/>
<circle cx="125" cy="175" r="52" fill="#0d1220" stroke="#f3ead8" stroke-width="1.5"/>
<circle cx="125" cy="175" r="46" stroke="#9597a0" stroke-width="1"/>
<path fill="#f3ead8" d="M125 146l14 20h-7l14 18h-8l13 18h-22v9h-8v-9H99l13-18h-8l14-18h-7z"/>
<path fill="#c8322b" d="M125 135 127 140 133 141 128 144 130 149 125 146 120 149 122 144 117 141 123 140z"/>
<path fill="#f3ead8" d="m54 175 6-4 6 4-6 4zm130 0 6-4 6 4-6 4z"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v294h13v13h194v-13h13V28h-13V15z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v294h13v13h194v-13h13V28h-13V15z"/>
<path fill="#f3ead8" d="M18.5 14l4.5 4.5-4.5 4.5-4.5-4.5zM18.5 327l4.5 4.5-4.5 4.5-4.5-4.5zM231.5 14l4.5 4.5-4.5 4.5-4.5-4.5zM231.5 327l4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),sv,cv=e((()=>{sv=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M33 296q-2-94 92-102 94 8 92 102z"/>
<ellipse cx="125" cy="270" rx="44" ry="52" fill="#9597a0"/>
<circle cx="80" cy="98" r="20" fill="#2d3853" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="81" cy="100" r="10" fill="#9597a0"/>
<g transform="matrix(-1 0 0 1 250 0)">
<circle cx="80" cy="98" r="20" fill="#2d3853" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="81" cy="100" r="10" fill="#9597a0"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 86q-54 2-58 60 0 54 58 56 58-2 58-56-4-58-58-60z"/>
<ellipse cx="125" cy="168" rx="29" ry="26" fill="#9597a0"/>
<circle cx="101" cy="134" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="149" cy="134" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="102" cy="135" r="5.0" fill="#0d1220"/>
<circle cx="148" cy="135" r="5.0" fill="#0d1220"/>
<circle cx="100" cy="132" r="2.2" fill="#f3ead8"/>
<circle cx="146" cy="132" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M114 157q11-5 22 0-2 8-11 9-9-1-11-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 165q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 165q-1 10-9 9-4-1-6-5"/>
<ellipse cx="83" cy="160" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="167" cy="160" rx="6" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M125 212q20 10 40 8 4 50-40 70-44-20-40-70 20 2 40-8z"/>
<path fill="#c8322b" d="M125 268q-34-22-18-34 12-6 18 6 6-12 18-6 16 12-18 34z"/>
<ellipse cx="82" cy="246" rx="12" ry="11" fill="#2d3853" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M78 249v6m8-6v6"/>
<ellipse cx="168" cy="246" rx="12" ry="11" fill="#2d3853" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M164 249v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),lv,uv=e((()=>{lv=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 204h250V290H0zM30 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 176l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 168l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 180l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M57 296q-2-94 68-102 70 8 68 102z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M100 112q-26-44-10-80 30 14 30 76z"/>
<path fill="#f3ead8" d="M105 98q-14-28-11-52 16 16 17 52z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M130 108q0-52 24-66 26 0 38 34-16 2-28-12 2 26-14 48z"/>
<path fill="#f3ead8" d="M139 98q2-28 14-42 4 20-8 44z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 100q-40 0-46 44-14 50 46 52 60-2 46-52-6-44-46-44z"/>
<ellipse cx="125" cy="171" rx="26" ry="20" fill="#f3ead8"/>
<ellipse cx="105" cy="142" rx="6" ry="7.5" fill="#0d1220"/>
<ellipse cx="145" cy="142" rx="6" ry="7.5" fill="#0d1220"/>
<circle cx="103" cy="139" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="139" r="2.2" fill="#f3ead8"/>
<ellipse cx="90" cy="164" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="160" cy="164" rx="6" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M119 172h12v10h-12zm6 0v10"/>
<path fill="#c8322b" d="M118 156q7-5 14 0-2 8-7 9-5-1-7-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 164q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 164q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="1.5" d="M98 170l-32-5m32 10-30 6"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M98 170l-32-5m32 10-30 6"/>
<g transform="rotate(24 150 246)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M150 222q-20-14-14-26 10 4 14 14 2-16 14-18 4 16-14 30z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M136 224q14-10 28 0 0 30-14 62-14-32-14-62z"/>
<path stroke="#0d1220" stroke-width="2" d="M138 238h9m6 12h7m-17 10h6"/>
</g>
<ellipse cx="128" cy="254" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M124 257v6m8-6v6"/>
<circle cx="88" cy="240" r="3" fill="#f3ead8"/>
<circle cx="162" cy="240" r="3" fill="#f3ead8"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),dv,fv=e((()=>{dv=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 134h250V290H0zM30 90l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 98l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 110l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M76 122q-12-26-8-48 22 6 40 26z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M76 122q-12-26-8-48 22 6 40 26z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 90q-58 0-58 60 0 20 6 32-18 40-6 112h116q12-72-6-112 6-12 6-32 0-60-58-60z"/>
<ellipse cx="125" cy="252" rx="36" ry="54" fill="#f3ead8"/>
<path stroke="#9597a0" stroke-width="2.5" d="M105 226q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0m-47 18q6 7 11 0m5 0q6 7 11 0m2 0q6 7 11 0m4 0q5 7 10 0m-47 18q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<circle cx="101" cy="145" r="24" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="149" cy="145" r="24" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="103" cy="146" r="11" fill="#0d1220"/>
<circle cx="147" cy="146" r="11" fill="#0d1220"/>
<circle cx="99" cy="141" r="4" fill="#f3ead8"/>
<circle cx="143" cy="141" r="4" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M116 160q9-8 18 0l-9 18z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M88 106q2-34 37-34t37 34q-37-10-74 0z"/>
<path fill="#f3ead8" d="M125 79 128 85 135 86 129 90 131 97 125 94 119 97 121 90 115 86 122 85z"/>
<path stroke="#0d1220" stroke-width="11" d="M176 228l14 44"/>
<path stroke="#c8322b" stroke-width="5" d="M176 228l14 44"/>
<circle cx="168" cy="208" r="22" fill="#2d3853" stroke="#0d1220" stroke-width="9"/>
<circle cx="168" cy="208" r="22" stroke="#f3ead8" stroke-width="4"/>
<path stroke="#f3ead8" stroke-width="3" d="M157 206q1-8 9-10"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),pv,mv=e((()=>{pv=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 134h250V290H0zM30 90l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 98l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 110l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M125 72 138 91 157 78 162 100 184 95 181 118 204 121 192 141 213 152 195 166 210 184 188 191 195 213 172 212 171 235 150 225 141 247 125 230 109 247 100 225 79 235 78 212 55 213 62 191 40 184 55 166 37 152 58 141 46 121 69 118 66 95 88 100 93 78 112 91z"/>
<path fill="#2d3853" d="M125 88 136 103 151 93 156 111 174 107 171 125 189 128 181 144 197 153 183 165 194 180 177 186 182 203 164 203 163 221 146 214 138 231 125 218 112 231 104 214 87 221 86 203 68 203 73 186 56 180 67 165 53 153 69 144 61 128 79 125 76 107 94 111 99 93 114 103z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M67 296q-2-94 58-102 60 8 58 102z"/>
<path fill="#f3ead8" d="M124 290v-50l-22-40q-16 8-12 30z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M124 290v-50l-22-40q-16 8-12 30z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M125 110q-44 0-46 46 2 36 46 44 44-8 46-44-2-46-46-46z"/>
<ellipse cx="105" cy="150" rx="6" ry="7.5" fill="#0d1220"/>
<ellipse cx="145" cy="150" rx="6" ry="7.5" fill="#0d1220"/>
<circle cx="103" cy="147" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="147" r="2.2" fill="#f3ead8"/>
<circle cx="105" cy="150" r="13" stroke="#0d1220" stroke-width="2"/>
<circle cx="145" cy="150" r="13" stroke="#0d1220" stroke-width="2"/>
<path stroke="#0d1220" stroke-width="2" d="M118 149q7-5 14 0"/>
<ellipse cx="95" cy="172" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="155" cy="172" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="125" cy="171" rx="8" ry="6" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="3" d="M114 182q11 13 22 0"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M94 120l-4-32q35-12 70 0l-4 32q-31-8-62 0z"/>
<path fill="#c8322b" d="M121 88h8v8h8v8h-8v8h-8v-8h-8v-8h8z"/>
<path stroke="#0d1220" stroke-width="3.5" d="M104 204q-14 26-8 44m50-44q16 16 10 34"/>
<circle cx="97" cy="256" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="97" cy="256" r="4" fill="#c8322b"/>
<circle cx="176" cy="256" r="18" fill="#c8322b" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="3" d="M176 240q0-8 5-11"/>
<ellipse cx="158" cy="266" rx="12" ry="11" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M154 269v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),hv,gv=e((()=>{hv=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M57 296q-2-94 68-102 70 8 68 102z"/>
<path stroke="#9597a0" stroke-width="2" d="M70 250h110M62 272h126M96 220v70m58-70v70"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M140 204l20 0 8 40-20 4z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M86 190q39 20 78 0l2 14q-41 22-82 0z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 94q-44 0-50 42l-14 20 14 2-8 14 18 0q14 26 40 26t40-26l18 0-8-14 14-2-14-20q-6-42-50-42z"/>
<path fill="#f3ead8" d="M125 140q-8 0-12 12-16 8-30 8 10 36 42 36t42-36q-14 0-30-8-4-12-12-12z"/>
<circle cx="104" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="146" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="105" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="145" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="103" cy="134" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="134" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M108 174q17 8 34 0-4 17-17 17t-17-17z"/>
<ellipse cx="125" cy="186" rx="7" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" d="M112 176l7 2-4 5z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M112 176l7 2-4 5z"/>
<ellipse cx="125" cy="160" rx="11" ry="8" fill="#0d1220"/>
<ellipse cx="121" cy="157" rx="3" ry="1.5" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 166q-2 13-22 5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 166q-2 13-22 5"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M108 192q17 8 34 0l-6 22-5-6-6 18-6-18-5 6z"/>
<circle cx="104" cy="137" r="15" stroke="#0d1220" stroke-width="3"/>
<circle cx="146" cy="137" r="15" stroke="#0d1220" stroke-width="3"/>
<path stroke="#0d1220" stroke-width="3" d="M119 136h12"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M118 118q-14-16-34 2 16-4 34 4z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M118 118q-14-16-34 2 16-4 34 4z"/>
<path stroke="#0d1220" stroke-width="11" d="M198 290v-62q0-16-13-16t-12 12"/>
<path stroke="#f3ead8" stroke-width="5" d="M198 290v-62q0-16-13-16t-12 12"/>
<ellipse cx="196" cy="252" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M192 255v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),_v,ey=e((()=>{_v=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" stroke="#9597a0" stroke-width="2" d="M125 88q-50 2-52 58 0 24 8 38-30 40-24 110h136q6-70-24-110 8-14 8-38-2-56-52-58z"/>
<path fill="#0d1220" d="M112 94l-8-26 16 12 6-22 8 22 14-12-8 26z"/>
<path fill="#9597a0" d="M86 196q39 20 78 0 6 50-39 90-45-40-39-90z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M78 196q-32 30-24 94 40-26 24-94z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M78 196q-32 30-24 94 40-26 24-94z"/>
<circle cx="105" cy="134" r="14" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="145" cy="134" r="14" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="110" cy="135" r="7.7" fill="#0d1220"/>
<circle cx="148" cy="135" r="7.7" fill="#0d1220"/>
<circle cx="108" cy="132" r="2.2" fill="#f3ead8"/>
<circle cx="146" cy="132" r="2.2" fill="#f3ead8"/>
<ellipse cx="87" cy="160" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="163" cy="160" rx="6" ry="4" fill="#c8322b"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M106 160q19-22 38 0l-19 40z"/>
<path stroke="#0d1220" stroke-width="2" d="M110 165q15 8 30 0"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M94 222l50-26 18 24v26H94z"/>
<path stroke="#0d1220" stroke-width="2" d="M94 222h66"/>
<circle cx="112" cy="236" r="5" fill="#9597a0"/>
<circle cx="142" cy="234" r="6" fill="#9597a0"/>
<circle cx="138" cy="211" r="3.5" fill="#9597a0"/>
<path stroke="#0d1220" d="M125 198v4"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),ty,ny=e((()=>{ty=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M49 296q-2-94 76-102 78 8 76 102z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 173 137 184 156 180 158 194 178 197 169 210 182 220 165 227 169 241 149 240 141 253 125 245 109 253 101 240 81 241 85 227 68 220 81 210 72 197 92 194 94 180 113 184z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#9597a0" d="M86 108q-5-18-2-33 14 9 20 24z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#9597a0" d="M86 108q-5-18-2-33 14 9 20 24z"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 94q-44 0-50 42l-14 20 14 2-8 14 18 0q14 26 40 26t40-26l18 0-8-14 14-2-14-20q-6-42-50-42z"/>
<path fill="#f3ead8" d="M125 140q-8 0-12 12-16 8-30 8 10 36 42 36t42-36q-14 0-30-8-4-12-12-12z"/>
<circle cx="104" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="146" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="105" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="145" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="103" cy="134" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="134" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M108 174q17 8 34 0-4 17-17 17t-17-17z"/>
<ellipse cx="125" cy="186" rx="7" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" d="M112 176l7 2-4 5z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M112 176l7 2-4 5z"/>
<ellipse cx="125" cy="160" rx="11" ry="8" fill="#0d1220"/>
<ellipse cx="121" cy="157" rx="3" ry="1.5" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 166q-2 13-22 5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 166q-2 13-22 5"/>
<path fill="#9597a0" d="M90 118l26 6-2 5-24-6z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M90 118l26 6-2 5-24-6z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M104 98l-4-34 15 14 10-22 10 22 15-14-4 34q-21-6-42 0z"/>
<circle cx="125" cy="86" r="5" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="2.5" d="M104 214l21 34 21-34"/>
<circle cx="125" cy="258" r="14" fill="#c8322b" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#f3ead8" d="M125 249 127 255 134 255 129 259 130 265 125 262 120 265 121 259 116 255 123 255z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),ry,iy=e((()=>{ry=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M57 296q-2-94 68-102 70 8 68 102z"/>
<path stroke="#0d1220" stroke-width="14" d="M86 212l80 78"/>
<path stroke="#9597a0" stroke-width="8" d="M86 212l80 78"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 94q-44 0-50 42l-14 20 14 2-8 14 18 0q14 26 40 26t40-26l18 0-8-14 14-2-14-20q-6-42-50-42z"/>
<path fill="#f3ead8" d="M125 140q-8 0-12 12-16 8-30 8 10 36 42 36t42-36q-14 0-30-8-4-12-12-12z"/>
<circle cx="104" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="146" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="105" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="145" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="103" cy="134" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="134" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M108 174q17 8 34 0-4 17-17 17t-17-17z"/>
<ellipse cx="125" cy="186" rx="7" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" d="M112 176l7 2-4 5z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M112 176l7 2-4 5z"/>
<ellipse cx="125" cy="160" rx="11" ry="8" fill="#0d1220"/>
<ellipse cx="121" cy="157" rx="3" ry="1.5" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 166q-2 13-22 5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 166q-2 13-22 5"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M140 92q4-40 34-50 2 34-28 54z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M94 104l12-36q20-8 38 0l12 36 16 6q-47 12-94 0z"/>
<path stroke="#f3ead8" stroke-width="3" d="M98 98q27 6 54 0"/>
<path stroke="#0d1220" stroke-width="8" d="M180 290l22-96"/>
<path stroke="#f3ead8" stroke-width="3" d="M180 290l22-96"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M188 168q34 10 42 56-34 0-48-34z"/>
<path stroke="#9597a0" stroke-width="1.2" d="M192 178l28 38m-34-28 22 28m-18-22 20-12m-12 24 22-12"/>
<ellipse cx="200" cy="178" rx="21" ry="13" stroke="#0d1220" stroke-width="8"/>
<ellipse cx="200" cy="178" rx="21" ry="13" stroke="#f3ead8" stroke-width="3"/>
<ellipse cx="188" cy="256" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M184 259v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),ay,oy=e((()=>{ay=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 174h250V290H0zM30 130l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 146l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 156l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 156l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 138l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 150l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M28 290q0-130 97-130t97 130z"/>
<path stroke="#9597a0" stroke-width="2.5" d="M96 170l-22 34-34 8m34-8 12 36-24 28-32-4m56-24h20"/>
<path stroke="#9597a0" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M96 170l-22 34-34 8m34-8 12 36-24 28-32-4m56-24h20"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M22 274q103-24 206 0v20H22z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M104 170h42l6 76q-27 16-54 0z"/>
<path stroke="#0d1220" stroke-width="2" d="M108 218q17 7 34 0m-35 14q18 7 36 0"/>
<ellipse cx="125" cy="142" rx="46" ry="42" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="106" cy="134" r="13" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="144" cy="134" r="13" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="107" cy="135" r="7.2" fill="#0d1220"/>
<circle cx="143" cy="135" r="7.2" fill="#0d1220"/>
<circle cx="105" cy="132" r="2.2" fill="#f3ead8"/>
<circle cx="141" cy="132" r="2.2" fill="#f3ead8"/>
<ellipse cx="93" cy="156" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="157" cy="156" rx="6" ry="4" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="3" d="M107 162q18 13 36 0"/>
<circle cx="121" cy="152" r="1.5" fill="#0d1220"/>
<circle cx="129" cy="152" r="1.5" fill="#0d1220"/>
<ellipse cx="70" cy="274" rx="22" ry="14" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="180" cy="274" rx="22" ry="14" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M96 108q2-30 29-30t29 30q-29-8-58 0z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2" d="M148 87A6 6 0 0 1 157 93 6 6 0 0 1 153 103 6 6 0 0 1 143 103 6 6 0 0 1 139 93 6 6 0 0 1 148 87z"/>
<circle cx="148" cy="96" r="4" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3" d="M125 196l-20-10v20zl20-10v20z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),sy,cy=e((()=>{sy=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M57 296q-2-94 68-102 70 8 68 102z"/>
<path fill="#c8322b" d="M125 222l14 22-14 22-14-22z"/>
<path fill="#9597a0" d="M88 236l13 22-13 22-13-22z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M88 236l13 22-13 22-13-22z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 172 137 183 161 179 156 191 180 195 160 203 173 214 148 214 144 226 125 218 106 226 102 214 77 214 90 203 70 195 94 191 89 179 113 183z"/>
<ellipse cx="125" cy="156" rx="42" ry="40" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="108" cy="150" rx="5" ry="6.5" fill="#0d1220"/>
<ellipse cx="142" cy="150" rx="5" ry="6.5" fill="#0d1220"/>
<circle cx="106" cy="147" r="2.2" fill="#f3ead8"/>
<circle cx="140" cy="147" r="2.2" fill="#f3ead8"/>
<ellipse cx="98" cy="168" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="152" cy="168" rx="6" ry="4" fill="#c8322b"/>
<path fill="#0d1220" d="M108 172q17 6 34 0-4 17-17 17t-17-17z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M120 160q5 6 10 0"/>
<path fill="#0d1220" d="M84 130q-10 24 2 40l4-16 8-22z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M84 130q-10 24 2 40l4-16 8-22z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M108 116q-8-52 26-68 18-4 24 12-22 0-16 56z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M84 130q-4-28-20-20-8 6-12 18-10-44 24-46 34 0 48 36z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M166 130q4-28 20-20 8 6 12 18 10-44-24-46-34 0-48 36z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M82 122q43-16 86 0v12q-43-14-86 0z"/>
<circle cx="52" cy="132" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="198" cy="132" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="161" cy="62" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<g transform="rotate(48 160 258)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M156 186h8v56h-8z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M160 232l28 46h-56z"/>
<circle cx="160" cy="260" r="6" fill="#0d1220"/>
<path stroke="#0d1220" d="M158 190v84m4-84v84"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),ly,uy=e((()=>{ly=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 124h250V290H0zM30 80l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 88l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 100l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M150 290q76-10 62-90-8-30 16-40-4-48-44-40-34 14-16 70z"/>
<path stroke="#f3ead8" stroke-width="3" d="M192 138q-18 20-2 62 8 30-6 56"/>
<g transform="translate(-14 0)">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M71 296q-2-94 54-102 56 8 54 102z"/>
<path fill="#0d1220" d="M90 92q-12-18-6-40 4 10 10 12l4-8q6 18 2 36z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M86 126q-6-30 6-48 20 12 24 34z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M90 92q-12-18-6-40 4 10 10 12l4-8q6 18 2 36z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M86 126q-6-30 6-48 20 12 24 34z"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 104q-38 0-42 42-10 48 42 50 52-2 42-50-4-42-42-42z"/>
<ellipse cx="125" cy="174" rx="28" ry="19" fill="#f3ead8"/>
<circle cx="106" cy="144" r="11" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="144" cy="144" r="11" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="107" cy="145" r="6.1" fill="#0d1220"/>
<circle cx="143" cy="145" r="6.1" fill="#0d1220"/>
<circle cx="105" cy="142" r="2.2" fill="#f3ead8"/>
<circle cx="141" cy="142" r="2.2" fill="#f3ead8"/>
<ellipse cx="93" cy="166" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="157" cy="166" rx="6" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M121 176h8v8h-8zm4 0v8"/>
<path fill="#0d1220" d="M119 160q6-5 12 0-2 8-6 9-4-1-6-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 168q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 168q-1 10-9 9-4-1-6-5"/>
<g transform="rotate(-8 110 250)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M84 218h52v66H84z"/>
<path stroke="#9597a0" stroke-width="2.5" d="M94 238h32m-32 11h32m-32 11h20"/>
<path stroke="#0d1220" stroke-width="3" stroke-dasharray="0 10" d="M95 224h32"/>
</g>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M170 212l10 6-26 44-12 6 2-12z"/>
<ellipse cx="164" cy="244" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M160 247v6m8-6v6"/>
<ellipse cx="84" cy="256" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M80 259v6m8-6v6"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),dy,fy=e((()=>{dy=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 204h250V290H0zM30 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 176l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 168l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 180l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M60 286q-46-30-32-84 34-6 52 60z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M34 220l30 6m-28 14 34 4m-22-34 12 60"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M63 296q-2-94 62-102 64 8 62 102z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M112 200h26l6 40h-38z"/>
<circle cx="88" cy="112" r="12" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="162" cy="112" r="12" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 100q-42 0-46 46-8 50 46 52 54-2 46-52-4-46-46-46z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M116 172h18v19h-18zm9 0v19"/>
<ellipse cx="112" cy="166" rx="16" ry="12" fill="#f3ead8" stroke="#0d1220" stroke-width="2"/>
<ellipse cx="138" cy="166" rx="16" ry="12" fill="#f3ead8" stroke="#0d1220" stroke-width="2"/>
<ellipse cx="105" cy="138" rx="6" ry="7.5" fill="#0d1220"/>
<ellipse cx="145" cy="138" rx="6" ry="7.5" fill="#0d1220"/>
<circle cx="103" cy="135" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="135" r="2.2" fill="#f3ead8"/>
<ellipse cx="125" cy="155" rx="11" ry="8" fill="#0d1220"/>
<ellipse cx="88" cy="160" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="162" cy="160" rx="6" ry="4" fill="#c8322b"/>
<path fill="#0d1220" d="M100 108V90h50v18q-25-8-50 0z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 68l50 14-50 14-50-14z"/>
<path stroke="#c8322b" stroke-width="3" d="M125 82l38 6v20"/>
<g transform="rotate(18 190 230)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M186 204h8v70h-8z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M168 184h44v26h-44z"/>
<path stroke="#c8322b" stroke-width="4" stroke-linecap="butt" d="M178 186v22m24-22v22"/>
</g>
<ellipse cx="183" cy="252" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M179 255v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),py,my=e((()=>{py=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path stroke="#0d1220" stroke-width="16" d="M125 200v90"/>
<path stroke="#9597a0" stroke-width="9" d="M125 200v90"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M120 272q-10-56-84-48 8 22 20 22 0 16 18 16 12 18 46 10z"/>
<path stroke="#0d1220" stroke-width="2" d="M116 268q-24-28-62-36"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M120 272q-10-56-84-48 8 22 20 22 0 16 18 16 12 18 46 10z"/>
<path stroke="#0d1220" stroke-width="2" d="M116 268q-24-28-62-36"/>
</g>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M92 110l-10-40 18 14 2-30 14 22 9-30 9 30 14-22 2 30 18-14-10 40z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 84 136 103 153 89 155 111 176 105 170 126 192 128 178 145 197 156 178 167 192 184 170 186 176 207 155 201 153 223 136 209 125 228 114 209 97 223 95 201 74 207 80 186 58 184 72 167 53 156 72 145 58 128 80 126 74 105 95 111 97 89 114 103z"/>
<circle cx="125" cy="156" r="50" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="106" cy="148" r="12" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="144" cy="148" r="12" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="107" cy="149" r="6.6" fill="#0d1220"/>
<circle cx="143" cy="149" r="6.6" fill="#0d1220"/>
<circle cx="105" cy="146" r="2.2" fill="#f3ead8"/>
<circle cx="141" cy="146" r="2.2" fill="#f3ead8"/>
<ellipse cx="93" cy="170" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="157" cy="170" rx="6" ry="4" fill="#c8322b"/>
<path fill="#0d1220" d="M108 172q17 6 34 0-4 18-17 18t-17-18z"/>
<ellipse cx="125" cy="185" rx="7" ry="4" fill="#c8322b"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),hy,gy=e((()=>{hy=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 184h250V290H0zM30 140l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 156l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 148l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M160 286q66-10 60-76-4-30-26-44-2 26-18 42-16 24-16 78z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M194 166q24 16 26 46l-12-8-6 12-8-12-12 0q12-18 12-38z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M69 296q-2-94 56-102 58 8 56 102z"/>
<path fill="#f3ead8" d="M104 200h42l-21 64z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 126q-12-40-4-72 30 16 42 50z"/>
<path fill="#0d1220" d="M76 54q14 8 22 18l-23 8z"/>
<path fill="#f3ead8" d="M87 112q-5-14-4-26 14 6 21 18z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 126q-12-40-4-72 30 16 42 50z"/>
<path fill="#0d1220" d="M76 54q14 8 22 18l-23 8z"/>
<path fill="#f3ead8" d="M87 112q-5-14-4-26 14 6 21 18z"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 98q-42 0-50 40l-20 22q40 10 70 42 30-32 70-42l-20-22q-8-40-50-40z"/>
<path fill="#f3ead8" d="M61 159q30-18 48 0l16 26v14q-28-30-64-40z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M61 159q30-18 48 0l16 26v14q-28-30-64-40z"/>
<path fill="#0d1220" d="M92 138q14-12 24 6-16 4-24-6zl-6-5 8 2z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M92 138q14-12 24 6-16 4-24-6zl-6-5 8 2z"/>
<circle cx="106" cy="138" r="2.2" fill="#f3ead8"/>
<circle cx="144" cy="138" r="2.2" fill="#f3ead8"/>
<ellipse cx="125" cy="188" rx="8" ry="6" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="2.5" d="M116 184q-12-2-16-12"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M116 184q-12-2-16-12"/>
<ellipse cx="89" cy="162" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="161" cy="162" rx="6" ry="4" fill="#c8322b"/>
<path stroke="#c8322b" stroke-width="9" stroke-dasharray="0 11" d="M98 208q27 34 54 0"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),_y,e2=e((()=>{_y=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 114h250V290H0zM30 70l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 86l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 78l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 90l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M70 296l6-64h98l6 64z"/>
<ellipse cx="125" cy="232" rx="50" ry="13" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="125" cy="232" rx="34" ry="7" stroke="#2d3853" stroke-width="2"/>
<path stroke="#0d1220" stroke-width="2.5" d="M92 252l-3 34m36-30v30m33-34 3 34"/>
<circle cx="125" cy="160" r="68" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#f3ead8" d="M125 94a66 66 0 0 0-52 106q40 34 92 2 34-52-4-98-16-10-36-10z"/>
<circle cx="125" cy="160" r="68" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="102" cy="150" rx="7" ry="8.5" fill="#0d1220"/>
<ellipse cx="148" cy="150" rx="7" ry="8.5" fill="#0d1220"/>
<circle cx="100" cy="147" r="2.2" fill="#f3ead8"/>
<circle cx="146" cy="147" r="2.2" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="3" d="M92 132q10-8 20-2"/>
<path stroke="#0d1220" stroke-width="3" transform="matrix(-1 0 0 1 250 0)" d="M92 132q10-8 20-2"/>
<ellipse cx="86" cy="172" rx="10" ry="8" fill="#c8322b"/>
<ellipse cx="164" cy="172" rx="10" ry="8" fill="#c8322b"/>
<path fill="#0d1220" d="M103 174q22 8 44 0-4 26-22 26t-22-26z"/>
<ellipse cx="125" cy="193" rx="10" ry="6" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="2.5" d="M119 163q6 6 12 0"/>
<path stroke="#9597a0" stroke-width="4" d="M106 106l6 9m13-13v10m19-6-6 9"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M150 96c-20-10-8-24 0-15 8-9 20 5 0 15 10-20 24-8 15 0 9 8-5 20-15 0 20 10 8 24 0 15-8 9-20-5 0-15-10 20-24 8-15 0-9-8 5-20 15 0z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),t2,n2=e((()=>{t2=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 194h250V290H0zM30 150l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 176l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 176l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 158l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M57 296q-2-94 68-102 70 8 68 102z"/>
<ellipse cx="125" cy="272" rx="34" ry="46" fill="#9597a0"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 94q-44 0-50 42l-14 20 14 2-8 14 18 0q14 26 40 26t40-26l18 0-8-14 14-2-14-20q-6-42-50-42z"/>
<path fill="#f3ead8" d="M125 140q-8 0-12 12-16 8-30 8 10 36 42 36t42-36q-14 0-30-8-4-12-12-12z"/>
<circle cx="104" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="146" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="105" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="145" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="103" cy="134" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="134" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M108 174q17 8 34 0-4 17-17 17t-17-17z"/>
<ellipse cx="125" cy="186" rx="7" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" d="M112 176l7 2-4 5z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M112 176l7 2-4 5z"/>
<ellipse cx="125" cy="160" rx="11" ry="8" fill="#0d1220"/>
<ellipse cx="121" cy="157" rx="3" ry="1.5" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 166q-2 13-22 5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 166q-2 13-22 5"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M90 198q35 14 70 0l-35 38z"/>
<path stroke="#f3ead8" stroke-width="4" stroke-dasharray="0 14" d="M111 211h30m-16 12h1"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),r2,i2=e((()=>{r2=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path stroke="#0d1220" stroke-width="9" d="M186 290l14-130"/>
<path stroke="#9597a0" stroke-width="3.5" d="M186 290l14-130"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M192 172l-12-56 12 10 4-20 8 18 12-16v20l12-6-20 52z"/>
<path stroke="#c8322b" stroke-width="5" d="M192 168l16 2"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M65 296q-2-94 60-102 62 8 60 102z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M104 92q-22-26-6-32 18 4 25 28 10-26 28-26 12 10-7 30z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 86q-52 4-52 66 0 40 52 58 52-18 52-58 0-62-52-66z"/>
<path stroke="#f3ead8" stroke-width="5" stroke-dasharray="0 17" d="M82 160q0-62 43-64 43 2 43 64"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M125 114q-36 2-36 42 0 34 36 44 36-10 36-44 0-40-36-42z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M125 112q-36 0-40 44l8-8 2 10q6-26 30-36z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 112q-36 0-40 44l8-8 2 10q6-26 30-36z"/>
<ellipse cx="109" cy="148" rx="4.5" ry="6.0" fill="#0d1220"/>
<ellipse cx="141" cy="148" rx="4.5" ry="6.0" fill="#0d1220"/>
<circle cx="107" cy="145" r="2.2" fill="#f3ead8"/>
<circle cx="139" cy="145" r="2.2" fill="#f3ead8"/>
<ellipse cx="101" cy="168" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="149" cy="168" rx="6" ry="4" fill="#c8322b"/>
<path fill="#0d1220" d="M108 176q17 10 34 0-4 16-17 16t-17-16z"/>
<path fill="#f3ead8" d="M128 180h7v6h-7z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3" d="M122 148q-4 12-18 20 8 10 26 0"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M72 246h106l-8 50H80z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M66 238h118v12H66z"/>
<path stroke="#0d1220" stroke-width="2" d="M100 252v36m25-36v36m25-36v36"/>
<ellipse cx="190" cy="226" rx="12" ry="11" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M186 229v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),a2,o2=e((()=>{a2=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M63 296q-2-94 62-102 64 8 62 102z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M100 204q-46 14-48 90h34z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M100 204q-46 14-48 90h34z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 84A18 18 0 0 1 156 91 18 18 0 0 1 179 111 18 18 0 0 1 191 139 18 18 0 0 1 187 168 18 18 0 0 1 169 192 18 18 0 0 1 141 206 18 18 0 0 1 109 206 18 18 0 0 1 81 192 18 18 0 0 1 63 168 18 18 0 0 1 59 139 18 18 0 0 1 71 111 18 18 0 0 1 94 91 18 18 0 0 1 125 84z"/>
<circle cx="90" cy="110" r="14" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="160" cy="110" r="14" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 102q-42 0-44 46 2 46 44 48 42-2 44-48-2-46-44-46z"/>
<ellipse cx="113" cy="172" rx="17" ry="15" fill="#f3ead8"/>
<ellipse cx="137" cy="172" rx="17" ry="15" fill="#f3ead8"/>
<ellipse cx="106" cy="142" rx="6" ry="7.5" fill="#0d1220"/>
<ellipse cx="144" cy="142" rx="6" ry="7.5" fill="#0d1220"/>
<circle cx="104" cy="139" r="2.2" fill="#f3ead8"/>
<circle cx="142" cy="139" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M115 157q10-5 20 0-2 8-10 9-8-1-10-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 165q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 165q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2" stroke-dasharray="0 6" d="M102 170h8"/>
<path stroke="#0d1220" stroke-width="2" stroke-dasharray="0 6" transform="matrix(-1 0 0 1 250 0)" d="M102 170h8"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M102 100l-6-42 17 16 12-24 12 24 17-16-6 42q-23-6-46 0z"/>
<circle cx="125" cy="86" r="5" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="2.5" d="M104 214l21 30 21-30"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M125 237 129 244 137 241 136 250 144 253 138 258 141 266 133 266 131 274 125 269 119 274 117 266 109 266 112 258 106 253 114 250 113 241 121 244z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),s2,c2=e((()=>{s2=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 184h250V290H0zM30 140l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 156l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 148l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M55 296q-2-94 70-102 72 8 70 102z"/>
<path fill="#2d3853" d="M96 204h58l10 86H86z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M140 204l20 0 8 40-20 4z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M86 190q39 20 78 0l2 14q-41 22-82 0z"/>
<circle cx="84" cy="108" r="17" fill="#0d1220"/>
<circle cx="84" cy="108" r="8" fill="#f3ead8"/>
<g transform="matrix(-1 0 0 1 250 0)">
<circle cx="84" cy="108" r="17" fill="#0d1220"/>
<circle cx="84" cy="108" r="8" fill="#f3ead8"/>
</g>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M125 98q-44 0-52 52-4 18-8 22 24 26 60 30 36-4 60-30-4-4-8-22-8-52-52-52z"/>
<path fill="#0d1220" d="M100 103l14-4q4 50 2 84-18-8-28-30-4-30 12-50z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M100 103l14-4q4 50 2 84-18-8-28-30-4-30 12-50z"/>
<circle cx="103" cy="146" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="147" cy="146" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="104" cy="147" r="5.0" fill="#0d1220"/>
<circle cx="146" cy="147" r="5.0" fill="#0d1220"/>
<circle cx="102" cy="144" r="2.2" fill="#f3ead8"/>
<circle cx="144" cy="144" r="2.2" fill="#f3ead8"/>
<ellipse cx="86" cy="172" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="164" cy="172" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="125" cy="180" rx="10" ry="7" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="3" d="M116 188q9 13 18 0"/>
<ellipse cx="92" cy="256" rx="12" ry="11" fill="#2d3853" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M88 259v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),l2,u2=e((()=>{l2=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M112 214q-70-70-86-36-4 30 50 46-46 8-36 36 30 14 72-36z"/>
<path stroke="#f3ead8" stroke-width="2" d="M96 212q-30-28-54-28m54 48q-26 10-40 22"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M112 214q-70-70-86-36-4 30 50 46-46 8-36 36 30 14 72-36z"/>
<path stroke="#f3ead8" stroke-width="2" d="M96 212q-30-28-54-28m54 48q-26 10-40 22"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M76 296q8-86 49-98 41 12 49 98z"/>
<path fill="#f3ead8" d="M110 242 112 248 118 250 112 252 110 258 108 252 102 250 108 248z"/>
<path fill="#f3ead8" d="M138 262 139 267 144 268 139 269 138 274 137 269 132 268 137 267z"/>
<path fill="#f3ead8" d="M134 223 135 227 139 228 135 229 134 233 133 229 129 228 133 227z"/>
<path fill="#0d1220" d="M78 190q-14-90 47-92 61 2 47 92-20 14-47 4-27 10-47-4z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M116 186h18v16q-9 10-18 0z"/>
<ellipse cx="125" cy="154" rx="36" ry="38" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#0d1220" d="M86 152q0-46 39-46t39 46q-26-4-39-28-13 24-39 28z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M102 156q7 8 15 0m-13 3-3 4m8-2-1 4"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M102 156q7 8 15 0m-13 3-3 4m8-2-1 4"/>
<ellipse cx="103" cy="171" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="147" cy="171" rx="6" ry="4" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="3" d="M117 174q8 13 16 0"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M86 118q14-56 60-64 28 2 36 36-16-14-26-10l8 38q-39-14-78 0z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M84 114q41-14 82 0v10q-41-14-82 0z"/>
<circle cx="183" cy="94" r="7" fill="#c8322b" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#f3ead8" d="M130 72a13 13 0 1 0 10 22 12 12 0 0 1-10-22z"/>
<path stroke="#0d1220" stroke-width="8" d="M166 264l32-70"/>
<path stroke="#f3ead8" stroke-width="3" d="M166 264l32-70"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M201 167 206 178 217 179 209 186 211 198 201 192 191 198 193 186 185 179 196 178z"/>
<circle cx="169" cy="256" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),d2,f2=e((()=>{d2=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M16 20h40q-6 140 6 274H16z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M30 60v40m12 80v60m-14-10v40"/>
<ellipse cx="42" cy="146" rx="9" ry="15" fill="#0d1220"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M108 96q20-44 74-38-14 12-16 20l20 2q-12 18-32 32z"/>
<path fill="#0d1220" stroke="#9597a0" stroke-width="2" d="M126 88q42 2 42 52 34 60 26 154h-80q-34-50-18-116-22-86 30-90z"/>
<path fill="#f3ead8" d="M100 186q22-8 38 10 12 50 0 94h-22q-28-46-16-104z"/>
<path fill="#f3ead8" d="M94 124q30-22 58 4 6 30-22 42-30 4-38-20z"/>
<ellipse cx="118" cy="136" rx="7" ry="8" fill="#0d1220"/>
<circle cx="115" cy="133" r="2.5" fill="#f3ead8"/>
<ellipse cx="134" cy="154" rx="7" ry="5" fill="#c8322b"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M94 130l-48 14 48 12q6-12 0-26z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3" d="M150 186q44 34 36 106-46-30-36-106z"/>
<path stroke="#f3ead8" stroke-width="5" stroke-dasharray="0 13" d="M158 214l14 0m-12 20 20 0m-14 20h16"/>
<path stroke="#0d1220" stroke-width="7" d="M108 250l-46-6"/>
<path stroke="#9597a0" stroke-width="3" d="M108 250l-46-6"/>
<path stroke="#0d1220" stroke-width="2.5" d="M66 122l6-10m-4 50 8 6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),p2,m2=e((()=>{p2=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 114h250V290H0zM30 70l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 86l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 78l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 90l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<g transform="translate(125 168) scale(.9) translate(-125 -150)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 90q-58 0-58 60 0 20 6 32-18 40-6 112h116q12-72-6-112 6-12 6-32 0-60-58-60z"/>
<ellipse cx="125" cy="252" rx="36" ry="54" fill="#f3ead8"/>
<path stroke="#9597a0" stroke-width="2.5" d="M105 226q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0m-47 18q6 7 11 0m5 0q6 7 11 0m2 0q6 7 11 0m4 0q5 7 10 0m-47 18q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<circle cx="101" cy="145" r="27" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="149" cy="145" r="27" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="103" cy="146" r="13" fill="#0d1220"/>
<circle cx="147" cy="146" r="13" fill="#0d1220"/>
<circle cx="99" cy="141" r="4" fill="#f3ead8"/>
<circle cx="143" cy="141" r="4" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M116 160q9-8 18 0l-9 18z"/>
</g>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M84 122q2-46 41-46t41 46l-14-10-13 11-14-12-14 12-13-11z"/>
<circle cx="110" cy="94" r="4" fill="#9597a0"/>
<circle cx="140" cy="94" r="4" fill="#9597a0"/>
<circle cx="128" cy="86" r="3" fill="#9597a0"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M58 296l-4-56 20 14 16-16 18 18 17-18 17 18 18-18 16 16 20-14-4 56z"/>
<path fill="#c8322b" d="M125 257 128 264 135 265 130 270 131 277 125 273 119 277 120 270 115 265 122 264z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),h2,g2=e((()=>{h2=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 134h250V290H0zM30 90l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 98l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 110l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M100 200q-70-66-78-26 0 30 54 38-44 10-34 34 28 14 60-30z"/>
<path stroke="#f3ead8" stroke-width="2" d="M84 198q-26-24-48-22"/>
<path stroke="#0d1220" stroke-width="3.5" d="M110 106q-4-32-24-36"/>
<circle cx="84" cy="69" r="8" fill="#c8322b" stroke="#0d1220" stroke-width="3.5"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M100 200q-70-66-78-26 0 30 54 38-44 10-34 34 28 14 60-30z"/>
<path stroke="#f3ead8" stroke-width="2" d="M84 198q-26-24-48-22"/>
<path stroke="#0d1220" stroke-width="3.5" d="M110 106q-4-32-24-36"/>
<circle cx="84" cy="69" r="8" fill="#c8322b" stroke="#0d1220" stroke-width="3.5"/>
</g>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M125 186q-52 4-52 54 2 36 52 52 50-16 52-52 0-50-52-54z"/>
<path fill="#0d1220" d="M80 212q45 16 90 0l6 18q-51 18-102 0zM75 250q50 18 100 0l-10 20q-40 14-80 0z"/>
<ellipse cx="125" cy="146" rx="48" ry="45" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#0d1220" d="M82 128q10-28 43-28t43 28q-28-2-43-16-15 14-43 16z"/>
<circle cx="105" cy="144" r="13" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="145" cy="144" r="13" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="106" cy="145" r="7.2" fill="#0d1220"/>
<circle cx="144" cy="145" r="7.2" fill="#0d1220"/>
<circle cx="104" cy="142" r="2.2" fill="#f3ead8"/>
<circle cx="142" cy="142" r="2.2" fill="#f3ead8"/>
<ellipse cx="93" cy="166" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="157" cy="166" rx="6" ry="4" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="3" d="M113 170q12 13 24 0"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),_2,e4=e((()=>{_2=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 184h250V290H0zM30 140l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 156l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 148l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M104 196Q70 130 20 150q12 30 2 70 22-8 30 18 20-12 30 18l26-6z"/>
<path stroke="#9597a0" stroke-width="2" d="M24 152q30 30 28 80m-24-80q50 30 54 98"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M84 132q-22-44-10-76 34 14 44 56z"/>
<path fill="#f3ead8" d="M90 116q-12-26-9-47 18 12 26 40z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M104 196Q70 130 20 150q12 30 2 70 22-8 30 18 20-12 30 18l26-6z"/>
<path stroke="#9597a0" stroke-width="2" d="M24 152q30 30 28 80m-24-80q50 30 54 98"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M84 132q-22-44-10-76 34 14 44 56z"/>
<path fill="#f3ead8" d="M90 116q-12-26-9-47 18 12 26 40z"/>
</g>
<ellipse cx="125" cy="238" rx="36" ry="52" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="125" cy="248" rx="20" ry="30" fill="#f3ead8"/>
<ellipse cx="125" cy="152" rx="46" ry="42" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="106" cy="146" r="14" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="144" cy="146" r="14" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="104" cy="147" r="7.7" fill="#0d1220"/>
<circle cx="140" cy="147" r="7.7" fill="#0d1220"/>
<circle cx="102" cy="144" r="2.2" fill="#f3ead8"/>
<circle cx="138" cy="144" r="2.2" fill="#f3ead8"/>
<ellipse cx="94" cy="170" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="156" cy="170" rx="6" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="1.5" d="M114 178l7 2-4 7z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M114 178l7 2-4 7z"/>
<path stroke="#0d1220" stroke-width="3" d="M111 175q14 13 28 0"/>
<ellipse cx="125" cy="166" rx="6" ry="4" fill="#c8322b"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3" d="M125 204l-22-11v24zl22-11v24z"/>
<circle cx="125" cy="204" r="5" fill="#c8322b" stroke="#0d1220" stroke-width="3"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),t4,n4=e((()=>{t4=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" stroke="#9597a0" stroke-width="2" d="M160 214l44-122 22 12-40 130z"/>
<path stroke="#2d3853" stroke-width="4" d="M178 206l36-98"/>
<path stroke="#0d1220" stroke-width="13" d="M16 274l220-8"/>
<path stroke="#9597a0" stroke-width="6" d="M16 274l220-8"/>
<path stroke="#0d1220" stroke-width="4" d="M116 246l-4 24m28-26 2 24"/>
<path fill="#0d1220" stroke="#9597a0" stroke-width="2" d="M108 92q40 0 42 48 2 26 40 58 4 52-60 54-56-4-56-70-18-86 34-90z"/>
<path fill="#f3ead8" d="M80 190q30-8 50 14 16 24 36 32-14 14-38 13-44-4-48-59z"/>
<path fill="#2d3853" stroke="#9597a0" stroke-width="2" d="M120 172q48 0 70 52-60 6-70-52z"/>
<path fill="#f3ead8" d="M126 177q24 2 38 18-26 4-38-18z"/>
<path fill="#0d1220" d="M112 96l8-20 6 16 14-10-4 22z"/>
<circle cx="106" cy="128" r="14" fill="#f3ead8"/>
<circle cx="103" cy="129" r="7.5" fill="#0d1220"/>
<circle cx="100" cy="126" r="2.5" fill="#f3ead8"/>
<ellipse cx="122" cy="150" rx="7" ry="5" fill="#c8322b"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 128l-44 18 44 12q8-14 0-30z"/>
<path stroke="#0d1220" stroke-width="2" d="M42 146l38-2"/>
<path stroke="#0d1220" stroke-width="2" d="M50 150v14"/>
<circle cx="50" cy="182" r="15" stroke="#0d1220" stroke-width="8"/>
<circle cx="50" cy="182" r="15" stroke="#f3ead8" stroke-width="4"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2" d="M50 194l11 9-11 15-11-15z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),r4,i4=e((()=>{r4=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 204h250V290H0zM30 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 176l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 168l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 180l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path stroke="#0d1220" stroke-width="9" d="M76 280q-50 0-40-44"/>
<path stroke="#9597a0" stroke-width="4" d="M76 280q-50 0-40-44"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M71 296q-2-94 54-102 56 8 54 102z"/>
<path fill="#9597a0" d="M88 250l20-3 3 20-20 3z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M94 245l1 7m8-8 1 7"/>
<circle cx="80" cy="106" r="32" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="82" cy="108" r="20" fill="#f3ead8"/>
<g transform="matrix(-1 0 0 1 250 0)">
<circle cx="80" cy="106" r="32" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="82" cy="108" r="20" fill="#f3ead8"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 112q-42 2-44 44 4 30 44 44 40-14 44-44-2-42-44-44z"/>
<ellipse cx="108" cy="152" rx="6" ry="7.5" fill="#0d1220"/>
<ellipse cx="142" cy="152" rx="6" ry="7.5" fill="#0d1220"/>
<circle cx="106" cy="149" r="2.2" fill="#f3ead8"/>
<circle cx="140" cy="149" r="2.2" fill="#f3ead8"/>
<ellipse cx="96" cy="170" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="154" cy="170" rx="6" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M121 186h8v8h-8zm4 0v8"/>
<path fill="#c8322b" d="M119 170q6-5 12 0-2 8-6 9-4-1-6-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 178q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 178q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="1.5" d="M98 178l-32-5m32 10-30 6"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M98 178l-32-5m32 10-30 6"/>
<path stroke="#0d1220" stroke-width="8" d="M130 268l82-84"/>
<path stroke="#f3ead8" stroke-width="3" d="M130 268l82-84"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M204 194q-26 20-20 38 20 12 42-2 2-18-22-36z"/>
<path stroke="#f3ead8" stroke-width="5" stroke-dasharray="0 12" d="M194 222h26m-16-12h1"/>
<ellipse cx="146" cy="252" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M142 255v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),a4,o4=e((()=>{a4=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 164h250V290H0zM30 120l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 136l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 146l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 146l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 128l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 140l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path stroke="#0d1220" stroke-width="15" d="M176 266q34-6 32-42"/>
<path stroke="#9597a0" stroke-width="8" d="M176 266q34-6 32-42"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M69 296q-2-94 56-102 58 8 56 102z"/>
<ellipse cx="125" cy="272" rx="34" ry="46" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M90 192q35 18 70 0v13q-35 18-70 0z"/>
<circle cx="125" cy="222" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M82 120q-6-34 4-56 24 12 30 40z"/>
<path fill="#2d3853" d="M90 108q-3-18 0-31 12 9 16 24z"/>
<ellipse cx="125" cy="146" rx="49" ry="48" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="146" cy="138" rx="18" ry="20" fill="#2d3853"/>
<path fill="#f3ead8" d="M125 104q-6 30-10 44-22 10-18 28 10 16 28 16t28-16q4-18-18-28-4-14-10-44z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M146 100q44-8 48 44-2 24-16 22-14-26-32-66z"/>
<circle cx="104" cy="138" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="146" cy="138" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="105" cy="139" r="5.5" fill="#0d1220"/>
<circle cx="145" cy="139" r="5.5" fill="#0d1220"/>
<circle cx="103" cy="136" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="136" r="2.2" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M117 174h16v12q-8 12-16 0z"/>
<path fill="#0d1220" d="M115 157q10-5 20 0-2 8-10 9-8-1-10-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 165q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 165q-1 10-9 9-4-1-6-5"/>
<ellipse cx="102" cy="274" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M98 277v6m8-6v6"/>
<ellipse cx="148" cy="274" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M144 277v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),s4,c4=e((()=>{s4=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path stroke="#0d1220" stroke-width="14" d="M10 252l230-14"/>
<path stroke="#2d3853" stroke-width="8" d="M10 252l230-14"/>
<path stroke="#0d1220" stroke-width="19" d="M176 190q34 30 18 68-12 20-32 12-14-10-4-22 10-6 14 4"/>
<path stroke="#9597a0" stroke-width="12" d="M176 190q34 30 18 68-12 20-32 12-14-10-4-22 10-6 14 4"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M140 104 153 116 170 111 176 127 193 130 191 147 206 157 197 172 206 187 191 197 193 214 176 217 170 233 153 228 140 240 127 228 110 233 104 217 87 214 89 197 74 187 83 172 74 157 89 147 87 130 104 127 110 111 127 116z"/>
<path stroke="#0d1220" stroke-width="16" d="M106 200l-8 44m56-44-8 42"/>
<path stroke="#9597a0" stroke-width="9" d="M106 200l-8 44m56-44-8 42"/>
<ellipse cx="140" cy="176" rx="54" ry="48" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#2d3853" d="M140 130q20 0 34 12-14 36 0 70-14 10-34 10 12-46 0-92z"/>
<circle cx="160" cy="168" r="6" fill="#c8322b"/>
<circle cx="182" cy="178" r="5" fill="#c8322b"/>
<circle cx="162" cy="196" r="5" fill="#c8322b"/>
<circle cx="180" cy="158" r="3" fill="#f3ead8"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M122 82q20 40 4 78-20 26-58 16-30-8-28-28 10-34 44-46z"/>
<circle cx="88" cy="132" r="18" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="84" cy="133" r="8" fill="#0d1220"/>
<circle cx="81" cy="130" r="2.5" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="3" d="M44 154q30 16 58 6"/>
<ellipse cx="110" cy="156" rx="6" ry="4" fill="#c8322b"/>
<path stroke="#c8322b" stroke-width="4" d="M46 158q-20 6-16 22 8 10 14 0"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),l4,u4=e((()=>{l4=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 124h250V290H0zM30 80l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 88l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 100l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M63 296q-2-94 62-102 64 8 62 102z"/>
<ellipse cx="125" cy="272" rx="34" ry="46" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="6" stroke-dasharray="0 19" d="M80 236l-8 44m22-60-10 56"/>
<path stroke="#0d1220" stroke-width="6" stroke-dasharray="0 19" transform="matrix(-1 0 0 1 250 0)" d="M80 236l-8 44m22-60-10 56"/>
<path fill="#0d1220" d="M82 78q-8-18-4-40 10 16 10 40z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 126q-8-30 2-56 24 12 34 36z"/>
<path fill="#f3ead8" d="M88 110q-3-14 0-26 12 8 16 20z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M80 140l-24 26 14 2-12 22 20-6-2 24 30-18z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M80 166l-8 12m16-2-5 14"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M82 78q-8-18-4-40 10 16 10 40z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 126q-8-30 2-56 24 12 34 36z"/>
<path fill="#f3ead8" d="M88 110q-3-14 0-26 12 8 16 20z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M80 140l-24 26 14 2-12 22 20-6-2 24 30-18z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M80 166l-8 12m16-2-5 14"/>
</g>
<ellipse cx="125" cy="148" rx="49" ry="46" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="125" cy="172" rx="24" ry="19" fill="#f3ead8"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M90 134q18-10 26 12-22 8-26-12z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M90 134q18-10 26 12-22 8-26-12z"/>
<ellipse cx="105" cy="140" rx="4" ry="7" fill="#0d1220"/>
<ellipse cx="145" cy="140" rx="4" ry="7" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="3" d="M125 106v16m-12-14 2 12m26-12-2 12"/>
<path stroke="#0d1220" stroke-width="4" stroke-dasharray="0 9" d="M86 154l12 6"/>
<path stroke="#0d1220" stroke-width="4" stroke-dasharray="0 9" transform="matrix(-1 0 0 1 250 0)" d="M86 154l12 6"/>
<path fill="#c8322b" d="M118 159q7-5 14 0-2 8-7 9-5-1-7-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 167q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 167q-1 10-9 9-4-1-6-5"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M98 196q27 10 54 0l-27 30z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`})),d4,f4=e((()=>{d4=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 11q3 0 6.5 6.5 1 5-4 4-2.5-1-5 0-5 1-4-4Q9 11 12 11zM0.7 11a2.6 2.6 0 1 0 5.2 0 2.6 2.6 0 1 0-5.2 0zM5.6 5a2.9 2.9 0 1 0 5.8 0 2.9 2.9 0 1 0-5.8 0zM12.6 5a2.9 2.9 0 1 0 5.8 0 2.9 2.9 0 1 0-5.8 0zM18.1 11a2.6 2.6 0 1 0 5.2 0 2.6 2.6 0 1 0-5.2 0z"/></svg>
`})),p4,m4=e((()=>{p4=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M9 4a3 3 0 0 1 6 0l4 3.5h-1L17 20h1.5v2.5h-13V20H7L6 7.5H5zM8.3 8.5 9.2 19h5.6l.9-10.5zM12 10.5q4 5 0 7-4-2 0-7z"/></svg>
`})),h4,g4=e((()=>{h4=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4 9a3.8 3.8 0 1 1 5-4.5q3-1 6 0A3.8 3.8 0 1 1 20 9q5 13-8 13T4 9zM7 11a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM14.4 11a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM8.4 16.5a3.6 3.6 0 1 0 7.2 0 3.6 3.6 0 1 0-7.2 0zM10.5 15.6a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0z"/></svg>
`})),_4,e3=e((()=>{_4=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M7.5 11Q3 3 6.5.5 11 2 11 10h2q0-8 4.5-9.5Q21 3 16.5 11q3.5 2.5 3.5 6 0 6-8 6t-8-6q0-3.5 3.5-6zM7.5 16a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM13.9 16a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM10.5 18.5h3L12 20.3z"/></svg>
`})),t3,n3=e((()=>{t3=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3 1.5 8 4q4-1 8 0l5-2.5V13q0 9.5-9 9.5T3 13zM10.5 14h3L12 17.5zM4.8 10a3.2 3.2 0 1 0 6.4 0 3.2 3.2 0 1 0-6.4 0zM12.8 10a3.2 3.2 0 1 0 6.4 0 3.2 3.2 0 1 0-6.4 0zM6.7 10a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM14.7 10a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0z"/></svg>
`})),r3,i3=e((()=>{r3=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 0.2 14.2 3.7 17.9 1.8 18.1 5.9 22.2 6.1 20.3 9.8 23.8 12 20.3 14.2 22.2 17.9 18.1 18.1 17.9 22.2 14.2 20.3 12 23.8 9.8 20.3 6.1 22.2 5.9 18.1 1.8 17.9 3.7 14.2 0.2 12 3.7 9.8 1.8 6.1 5.9 5.9 6.1 1.8 9.8 3.7zM10.3 6.5h3.4v3.8h3.8v3.4h-3.8v3.8h-3.4v-3.8H6.5v-3.4h3.8z"/></svg>
`})),a3,o3=e((()=>{a3=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M0.7 13a5.3 5.3 0 1 0 10.6 0 5.3 5.3 0 1 0-10.6 0zM2.7 13a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0zM12.7 13a5.3 5.3 0 1 0 10.6 0 5.3 5.3 0 1 0-10.6 0zM14.7 13a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0zM10.5 10q1.5-1.5 3 0l-.8 2h-1.4zM1 6q4-4 9 0Q5 4.8 1 6zm22 0q-4-4-9 0 5-1.2 9 0z"/></svg>
`})),s3,c3=e((()=>{s3=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1.5 11 15 3.5q6 2 7.5 7.5v9h-21zM5.2 15.5a1.8 1.8 0 1 0 3.6 0 1.8 1.8 0 1 0-3.6 0zM13.6 15a2.4 2.4 0 1 0 4.8 0 2.4 2.4 0 1 0-4.8 0zM13.1 8.3a1.4 1.4 0 1 0 2.8 0 1.4 1.4 0 1 0-2.8 0z"/></svg>
`})),l3,u3=e((()=>{l3=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M2 4l6 5.5L12 2l4 7.5L22 4l-2 17H4zM9.5 15a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z"/></svg>
`})),d3,f3=e((()=>{d3=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 11q3 0 6.5 6.5 1 5-4 4-2.5-1-5 0-5 1-4-4Q9 11 12 11zM0.7 11a2.6 2.6 0 1 0 5.2 0 2.6 2.6 0 1 0-5.2 0zM5.6 5a2.9 2.9 0 1 0 5.8 0 2.9 2.9 0 1 0-5.8 0zM12.6 5a2.9 2.9 0 1 0 5.8 0 2.9 2.9 0 1 0-5.8 0zM18.1 11a2.6 2.6 0 1 0 5.2 0 2.6 2.6 0 1 0-5.2 0z"/></svg>
`})),p3,m3=e((()=>{p3=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1.5 14.5q0-9.5 8-9.5t8 9.5zM.5 16H18l.5-5q0-3 2.5-3t2.5 3q0 2-2 2.5Q21 18 16 18v3h-3.5v-3h-6v3H3v-3z"/></svg>
`})),h3,g3=e((()=>{h3=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M6 18Q7 10 2.5 12.5 2 6.5 6 7q2.5.5 4 4Q8.5 2 16 2q-3 4-2 9 1.5-3.5 4-4 4-.5 3.5 5.5Q17 10 18 18zM5 19.5h14V22H5zM0.3 15a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM19.7 15a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM16.2 2.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0z"/></svg>
`})),_3,e6=e((()=>{_3=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M11 1h2v3q8 .5 8 7H3q0-6.5 8-7zM5 12.5h14q0 8-7 10.5-7-2.5-7-10.5z"/></svg>
`})),t6,n6=e((()=>{t6=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M13 1l9 9-5 5-3.3-3.3L3.5 22 1 19.5 11.3 9.3 8 6zM12 19.5h11V23H12z"/></svg>
`})),r6,i6=e((()=>{r6=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 0.2 13.7 4.2 17.3 1.8 16.5 6.1 20.9 5.9 17.9 9.1 21.7 11.4 17.5 12.5 19.4 16.4 15.2 15 14.8 19.4 12 16 9.2 19.4 8.8 15 4.6 16.4 6.5 12.5 2.3 11.4 6.1 9.1 3.1 5.9 7.5 6.1 6.7 1.8 10.3 4.2zM9.5 10a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0zM11 19h2v5h-2z"/></svg>
`})),a6,o6=e((()=>{a6=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M2.5 1.5 9 7h6l6.5-5.5V11l2 2.5Q16 16 12 23 8 16 .5 13.5l2-2.5zM6 11.5q1 3 4 2.5zm12 0L14 14q3 .5 4-2.5z"/></svg>
`})),s6,c6=e((()=>{s6=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1.5 12a10.5 10.5 0 1 0 21 0 10.5 10.5 0 1 0-21 0zM6.7 9.5a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0-3.2 0zM14.1 9.5a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0-3.2 0zM7 14h10q-1 5-5 5t-5-5z"/></svg>
`})),l6,u6=e((()=>{l6=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3 1.5l6 5h6l6-5 .5 9 2 4-6.5 4-3 4h-4l-3-4-6.5-4 2-4zM6.8 12a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0zM14.2 12a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0zM10.2 18a1.8 1.8 0 1 0 3.6 0 1.8 1.8 0 1 0-3.6 0z"/></svg>
`})),d6,f6=e((()=>{d6=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M21 1l2 2-8.5 8.5 2 2L15 15 9 9l1.5-1.5 2 2zM8 10l6 6q-1 4-4 7.5l-2-2 1.5-3-3 1.5L4 17.5 6 14l-3.5 2-2-2Q4 11 8 10z"/></svg>
`})),p6,m6=e((()=>{p6=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 2.3A3.6 3.6 0 0 1 17.7 4.2 3.6 3.6 0 0 1 21.2 9 3.6 3.6 0 0 1 21.2 15 3.6 3.6 0 0 1 17.7 19.8 3.6 3.6 0 0 1 12 21.7 3.6 3.6 0 0 1 6.3 19.8 3.6 3.6 0 0 1 2.8 15 3.6 3.6 0 0 1 2.8 9 3.6 3.6 0 0 1 6.3 4.2 3.6 3.6 0 0 1 12 2.3zM5.5 12a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0zM8.4 10.5a1.1 1.1 0 1 0 2.2 0 1.1 1.1 0 1 0-2.2 0zM13.4 10.5a1.1 1.1 0 1 0 2.2 0 1.1 1.1 0 1 0-2.2 0zM9.8 13.5h4.4L12 16.5z"/></svg>
`})),h6,g6=e((()=>{h6=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3.5 9A3.3 3.3 0 1 1 8 4.5q4-1.5 8 0A3.3 3.3 0 1 1 20.5 9l2 7Q17 22 12 22T1.5 16zM10.5 5.5l-.5 11h4l-.5-11zM5.7 12a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM15.7 12a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0z"/></svg>
`})),_6,eb=e((()=>{_6=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M11 2a10 10 0 1 0 11 13A9 9 0 0 1 11 2zM17.5 2 18.8 5.2 22.3 5.5 19.6 7.7 20.4 11 17.5 9.2 14.6 11 15.4 7.7 12.7 5.5 16.2 5.2z"/></svg>
`})),tb,nb=e((()=>{tb=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M.5 11.5 8 9q1-6 14-7.5L18.5 6l3.5.5-3 3q3 6 2 13H10q-1-5-2-9zM10.9 10a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0-3.2 0z"/></svg>
`})),rb,ib=e((()=>{rb=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4.3 10.5Q6.5 1 12 1t7.7 9.5L16 8l-4 3.5L8 8zM3.8 13.5 8 11l4 3.5 4-3.5 4.2 2.5Q21 23 12 23t-8.2-9.5z"/></svg>
`})),ab,ob=e((()=>{ab=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 23q-5.5-2-5.5-7h11q0 5-5.5 7zM6.5 14q0-2 1-3.5h9q1 1.5 1 3.5zM8.5 5.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0zM7.5 8Q1 13 .5 7 2 2 7.5 8zm9 0q6.5 5 7-1Q22 2 16.5 8z"/></svg>
`})),sb,cb=e((()=>{sb=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M9.5 5 11 7.5h2L14.5 5l.5 5q4 0 5-5 5 5 3.5 11-3-3-5 1-4-3-6.5 3-2.5-6-6.5-3-2-4-5-1Q-1 10 4 5q1 5 5 5z"/></svg>
`})),lb,ub=e((()=>{lb=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M9 1h6l2.5 3L12 8.5 6.5 4zM4.7 16a7.3 7.3 0 1 0 14.6 0 7.3 7.3 0 1 0-14.6 0zM7.2 16a4.8 4.8 0 1 0 9.6 0 4.8 4.8 0 1 0-9.6 0z"/></svg>
`})),db,fb=e((()=>{db=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M7 12.5a5.2 5.2 0 1 1 3.8-4.3h2.4A5.2 5.2 0 1 1 17 12.5q1.5 5.5-5 10-6.5-4.5-5-10zM8.7 14.5a1.1 1.1 0 1 0 2.2 0 1.1 1.1 0 1 0-2.2 0zM13.1 14.5a1.1 1.1 0 1 0 2.2 0 1.1 1.1 0 1 0-2.2 0z"/></svg>
`})),pb,mb=e((()=>{pb=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M7.5 10h9a3.3 3.3 0 1 1 5.5 2 3.3 3.3 0 1 1-5.5 2h-9A3.3 3.3 0 1 1 2 12a3.3 3.3 0 1 1 5.5-2z"/></svg>
`})),hb,gb=e((()=>{hb=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M23 11A10.5 10 0 0 0 2 12q0 10 10 10a7 7 0 0 0 0-14q-5 0-5 5 0 4 4 4v-2.5q-1.5 0-1.5-1.5 0-2.5 2.5-2.5a4.3 4.3 0 0 1 0 8.5q-7 0-7-7 1-6 7-6 5 0 6 5z"/></svg>
`})),_b,e8=e((()=>{_b=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4 0l1.5 4L10 8h4l4.5-4L20 0l.5 12 3 7-5-1q-2 4-6.5 4t-6.5-4l-5 1 3-7zM7.1 13a1.4 1.4 0 1 0 2.8 0 1.4 1.4 0 1 0-2.8 0zM14.1 13a1.4 1.4 0 1 0 2.8 0 1.4 1.4 0 1 0-2.8 0zM10.3 16.5h3.4L12 18.7z"/></svg>
`})),t8,n8=e((()=>{t8=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M12 3v2M6 17v-6a6 6 0 0 1 12 0v6M4 17h16M10 20.5h4"/></svg>
`})),r8,i8=e((()=>{r8=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M12 12q2.5 0 5.5 5.5.5 3.5-3 3-2.5-1-5 0-3.5.5-3-3Q9.5 12 12 12zM4 10v2M9 4.5v3M15 4.5v3M20 10v2"/></svg>
`})),a8,o8=e((()=>{a8=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3 11.5 12 3.5l9 8M5.5 9.5v11h13v-11M10 20.5v-6h4v6"/></svg>
`})),s8,c8=e((()=>{s8=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 300" preserveAspectRatio="xMidYMax slice" fill="currentColor">
<path opacity=".45" d="M-7 119l28 42h-14l28 42h-14l28 56h-42V300h-28V259h-42l28-56h-14l28-42h-14zM91 110l36 54h-18l36 54h-18l36 72h-54V300h-36V290h-54l36-72h-18l36-54h-18zM192 58l36 54h-18l36 54h-18l36 72h-54V300h-36V238h-54l36-72h-18l36-54h-18zM268 110l32 48h-16l32 48h-16l32 64h-48V300h-32V270h-48l32-64h-16l32-48h-16zM379 79l28 42h-14l28 42h-14l28 56h-42V300h-28V219h-42l28-56h-14l28-42h-14zM478 110l36 54h-18l36 54h-18l36 72h-54V300h-36V290h-54l36-72h-18l36-54h-18zM576 120l32 48h-16l32 48h-16l32 64h-48V300h-32V280h-48l32-64h-16l32-48h-16zM656 69l28 42h-14l28 42h-14l28 56h-42V300h-28V209h-42l28-56h-14l28-42h-14zM758 69l36 54h-18l36 54h-18l36 72h-54V300h-36V249h-54l36-72h-18l36-54h-18zM845 51l36 54h-18l36 54h-18l36 72h-54V300h-36V231h-54l36-72h-18l36-54h-18zM951 58l28 42h-14l28 42h-14l28 56h-42V300h-28V198h-42l28-56h-14l28-42h-14zM1045 55l32 48h-16l32 48h-16l32 64h-48V300h-32V215h-48l32-64h-16l32-48h-16zM1139 53l32 48h-16l32 48h-16l32 64h-48V300h-32V213h-48l32-64h-16l32-48h-16zM1224 99l36 54h-18l36 54h-18l36 72h-54V300h-36V279h-54l36-72h-18l36-54h-18zM1328 104l32 48h-16l32 48h-16l32 64h-48V300h-32V264h-48l32-64h-16l32-48h-16zM1420 106l28 42h-14l28 42h-14l28 56h-42V300h-28V246h-42l28-56h-14l28-42h-14zM1519 96l28 42h-14l28 42h-14l28 56h-42V300h-28V236h-42l28-56h-14l28-42h-14zM1587 67l32 48h-16l32 48h-16l32 64h-48V300h-32V227h-48l32-64h-16l32-48h-16z"/>
<path d="M0 270h1600v30H0zM-8 156l24 36h-12l24 36h-12l24 48h-36V300h-24V276h-36l24-48h-12l24-36h-12zM86 180l24 36h-12l24 36h-12l24 48h-36V300h-24V300h-36l24-48h-12l24-36h-12zM151 172l24 36h-12l24 36h-12l24 48h-36V300h-24V292h-36l24-48h-12l24-36h-12zM232 162l24 36h-12l24 36h-12l24 48h-36V300h-24V282h-36l24-48h-12l24-36h-12zM308 154l24 36h-12l24 36h-12l24 48h-36V300h-24V274h-36l24-48h-12l24-36h-12zM387 141l24 36h-12l24 36h-12l24 48h-36V300h-24V261h-36l24-48h-12l24-36h-12zM462 182l20 30h-10l20 30h-10l20 40h-30V300h-20V282h-30l20-40h-10l20-30h-10zM541 160l20 30h-10l20 30h-10l20 40h-30V300h-20V260h-30l20-40h-10l20-30h-10zM617 181l20 30h-10l20 30h-10l20 40h-30V300h-20V281h-30l20-40h-10l20-30h-10zM691 176l24 36h-12l24 36h-12l24 48h-36V300h-24V296h-36l24-48h-12l24-36h-12zM756 147l20 30h-10l20 30h-10l20 40h-30V300h-20V247h-30l20-40h-10l20-30h-10zM839 180l24 36h-12l24 36h-12l24 48h-36V300h-24V300h-36l24-48h-12l24-36h-12zM902 162l20 30h-10l20 30h-10l20 40h-30V300h-20V262h-30l20-40h-10l20-30h-10zM989 149l20 30h-10l20 30h-10l20 40h-30V300h-20V249h-30l20-40h-10l20-30h-10zM1061 167l24 36h-12l24 36h-12l24 48h-36V300h-24V287h-36l24-48h-12l24-36h-12zM1155 147l20 30h-10l20 30h-10l20 40h-30V300h-20V247h-30l20-40h-10l20-30h-10zM1224 179l20 30h-10l20 30h-10l20 40h-30V300h-20V279h-30l20-40h-10l20-30h-10zM1293 185l24 36h-12l24 36h-12l24 48h-36V300h-24V305h-36l24-48h-12l24-36h-12zM1374 157l20 30h-10l20 30h-10l20 40h-30V300h-20V257h-30l20-40h-10l20-30h-10zM1434 159l20 30h-10l20 30h-10l20 40h-30V300h-20V259h-30l20-40h-10l20-30h-10zM1511 146l20 30h-10l20 30h-10l20 40h-30V300h-20V246h-30l20-40h-10l20-30h-10zM1592 166l24 36h-12l24 36h-12l24 48h-36V300h-24V286h-36l24-48h-12l24-36h-12z"/>
</svg>
`})),l8=t({default:()=>u8}),u8,d8=e((()=>{nv(),iv(),ov(),cv(),uv(),fv(),mv(),gv(),ey(),ny(),iy(),oy(),cy(),uy(),fy(),my(),gy(),e2(),n2(),i2(),o2(),c2(),u2(),f2(),m2(),g2(),e4(),n4(),i4(),o4(),c4(),u4(),f4(),m4(),g4(),e3(),n3(),i3(),o3(),c3(),u3(),f3(),m3(),g3(),e6(),n6(),i6(),o6(),c6(),u6(),f6(),m6(),g6(),eb(),nb(),ib(),ob(),cb(),ub(),fb(),mb(),gb(),e8(),n8(),i8(),o8(),c8(),u8={"blank-card":tv,"cards/armed_commissar":rv,"cards/back":av,"cards/bodyguard":sv,"cards/citizen":lv,"cards/commissar":dv,"cards/doctor":pv,"cards/don":hv,"cards/framer":_v,"cards/gangster":ty,"cards/hitman":ry,"cards/immortal":ay,"cards/jester":sy,"cards/journalist":ly,"cards/judge":dy,"cards/kamikaze":py,"cards/lawyer":hy,"cards/lucky":_y,"cards/mafia":t2,"cards/maniac":r2,"cards/mayor":a2,"cards/miller":s2,"cards/mistress":l2,"cards/prosecutor":d2,"cards/sergeant":p2,"cards/sniper":h2,"cards/spy":_2,"cards/thief":t4,"cards/tramp":r4,"cards/turncoat":a4,"cards/two_face":s4,"cards/yakuza":l4,"effects/attack":d4,"emblems/armed_commissar":p4,"emblems/bodyguard":h4,"emblems/citizen":_4,"emblems/commissar":t3,"emblems/doctor":r3,"emblems/don":a3,"emblems/framer":s3,"emblems/gangster":l3,"emblems/hitman":d3,"emblems/immortal":p3,"emblems/jester":h3,"emblems/journalist":_3,"emblems/judge":t6,"emblems/kamikaze":r6,"emblems/lawyer":a6,"emblems/lucky":s6,"emblems/mafia":l6,"emblems/maniac":d6,"emblems/mayor":p6,"emblems/miller":h6,"emblems/mistress":_6,"emblems/prosecutor":tb,"emblems/sergeant":rb,"emblems/sniper":ab,"emblems/spy":sb,"emblems/thief":lb,"emblems/tramp":db,"emblems/turncoat":pb,"emblems/two_face":hb,"emblems/yakuza":_b,"icons/gavel":t8,"icons/grave":r8,"icons/jail":a8,skyline:s8}})),f8,p8=e((()=>{f8=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M11 4H5v16h6M10 12h11M17 8l4 4-4 4"/></svg>
`})),m8=t({default:()=>h8}),h8,g8=e((()=>{p8(),h8={"icons/jail":f8}})),_8={cards:()=>Promise.resolve().then(()=>(ev(),g0)),"theme-kids":()=>Promise.resolve().then(()=>(d8(),l8)),"theme-sport":()=>Promise.resolve().then(()=>(g8(),m8))},ex=[`theme-kids`],tx=Symbol.for(`pv`),nx=0;function Y(e,t,n,r,i,a){t||={};var o,s,c=t;if(`ref`in c&&typeof e!=`function`)for(s in c={},t)s==`ref`?o=t[s]:c[s]=t[s];var l={type:e,props:c,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:tx,__v:--nx,__i:-1,__u:0};return(i||a)&&(l.__source=i,l.__self=a),K.vnode&&K.vnode(l),l}var rx;function ix(){let e=({ok:e})=>{e&&(clearInterval(rx),location.reload())};rx??=setInterval(()=>fetch(`/`).then(e,()=>{}),2e3)}var ax={town:`#2d3853`,gang:`#8f2420`,lone:`#523472`},ox=H({}),sx=H(``);async function cx(e){let t=await _8[e]?.().catch(ix);t&&!ox.peek()[e]&&(ox.value={...ox.peek(),[e]:t.default})}function lx(e){let t=`theme-${sx.value}`,n=ox.value[t]?.[e];return ex.includes(t)?n:n??pm[e]??ox.value.cards?.[e]}function ux(e){let t=lx(e)??pm[e];if(!t)throw Error(`no drawing ${e}`);return t}var dx={x:15,y:15,width:220,height:269},fx=/^data:image\/(jpeg|png);base64,[A-Za-z0-9+/]+={0,2}$/,px=H({}),mx=e=>e.face?.picture?.match(/^media\/(.+)/)?.[1]??``;function hx(e,t){let n=px.value[mx(e)];if(n&&fx.test(n))return`<image href="${n}" ${Object.entries(t).map(([e,t])=>`${e}="${t}"`).join(` `)} preserveAspectRatio="xMidYMid slice"/>`}var gx=e=>typeof e==`string`?is(e).written??{id:e,team:is(e).team}:e;function _x({id:e,face:t}){return`<svg viewBox="0 0 24 24" fill="currentColor"><text x="12" y="20.5" font-family="Playfair Display,serif" font-weight="700" font-size="24" text-anchor="middle">&#${(t?.name??J(`card-name`,{role:e})).codePointAt(0)??63};</text></svg>`}function e5(e){let t=gx(e),{id:n,face:r,abilities:i}=t,a=hx(t,{x:0,y:0,width:24,height:24});if(a)return`<svg viewBox="0 0 24 24"><g clip-path="inset(0 round 20%)">${a}</g></svg>`;let o=r?i?.[0]?.effect.type:is(n).abilities.find(({call:e})=>e===n)?.effect;return lx(`emblems/${r?.picture?.split(`/`)[1]??n}`)??lx(`effects/${o}`)??_x(t)}function t5(e){let t=gx(e),n=t.face?.picture,r=lx(n?.startsWith(`cards/`)?n:`cards/${t.id}`);if(r)return r;let i=ux(`blank-card`).replace(`<svg `,`<svg color="${ax[ss(t.team)]}" `),a=hx(t,dx);if(a)return i.replace(`</svg>`,`${a}</svg>`);let o=e5(t).replace(/<svg.*?>(.*)<\/svg>/s,`$1`);return i.replace(`<g/>`,`<g fill="currentColor" transform="translate(71 76) scale(4.5)">${o}</g>`)}H(``);var n5=6,r5=e=>e.length===n5||e.length===18;function i5(){let e=location.pathname,[,t=``,n]=e.match(/^\/(\d+)(\/screen|\/overlay(?:\/\w+)?)?\/?$/)??[],r=r5(t)?t:null,i=e.match(/^\/(clubs|club-.*?)\/?$/)?.[1];return{code:r,screen:!!(r&&n),club:i,lost:!r&&!i&&e!==`/`&&e!==`/index.html`}}var a5=H(i5());addEventListener(`popstate`,()=>{a5.value=i5()});var o5=matchMedia(`(min-width: 900px) and (min-height: 520px)`),s5=H(o5.matches);o5.addEventListener(`change`,()=>{s5.value=o5.matches});var c5=H(null);H(null),H(null),H([]),H(`connecting`),H(!1),H(null),H({});function l5(e){if(e===null)throw Error(`the room's first update has not arrived`);return e}var u5=()=>l5(c5.value),d5=e=>u5().players[e-1];function f5({seat:e,name:t=d5(e)?.name,lead:n}){return Y(`span`,{class:`who`,children:[e>0&&Y(`span`,{class:`who-start`,children:[n,Y(`span`,{class:`who-seat`,children:e}),`\xA0`]}),Y(`bdi`,{children:t})]})}var p5=/\{(\d+)\}/,m5=/\($/,h5=(e,t)=>e.characters[t-1]?.name??``,g5=e=>e.map(e=>`{${e}}`).join(`, `),X=({story:e,text:t})=>Y(C,{children:t.split(p5).map((t,n,r)=>n%2?Y(f5,{seat:+t,name:h5(e,+t),lead:r[n-1]?.match(m5)?.[0]}):t.replace(m5,``).replaceAll(` —`,`\xA0—`))}),_5=(e,t)=>t.split(p5).map((t,n)=>n%2?J(`player`,{seat:+t,name:h5(e,+t)}).trim():t).join(``),e7=e=>e.scenes.flatMap(({roles:e})=>e),t7=({markup:e,class:t})=>Y(`span`,{class:t,"aria-hidden":`true`,dangerouslySetInnerHTML:{__html:e}}),n7=({name:e})=>Y(t7,{markup:ux(`icons/${e}`),class:`icon`}),r7=({card:e})=>Y(t7,{markup:e5(e),class:`icon`});function i7({card:e,named:t=!0}){let{id:n,face:r}=typeof e==`string`?{id:e}:{...e},i=n&&t?r?.name??J(`card-name`,{role:n}):``;return Y(`span`,{class:t?`card`:`card unnamed`,children:[Y(t7,{markup:e?t5(e):ux(`cards/back`),class:`card-face`}),i&&Y(`span`,{class:`card-name`,style:{"--letters":i.length},children:i})]})}function a7({kind:e=`plain`,icon:t,label:n,class:r=``,children:i,...a}){return Y(`button`,{type:`button`,class:`button ${e} ${i?``:`square`} ${r}`,"aria-label":n,title:n,...a,children:[t&&Y(n7,{name:t}),i&&Y(`span`,{children:i})]})}var o7=e=>e.length>11,s7=[...[1,.93,.86,.8,.74,.68,.62,.5].map(e=>[`max(8.5px, ${e}em)`,`normal`]),...[.8,.7,.62,.54,.4].map(e=>[`max(6px, ${e}em)`,`anywhere`])],c7=new Set,l7=!1,u7=e=>e.scrollWidth>e.clientWidth||e.scrollHeight>e.clientHeight+1;function d7(){l7=!1;let e=[...c7];for(let[t,n]of s7){for(let r of e)Object.assign(r.style,{fontSize:t,overflowWrap:n});e=e.filter(u7)}document.fonts.status===`loading`&&document.fonts.ready.then(p7)}function f7(){l7||queueMicrotask(d7),l7=!0}var p7=()=>requestAnimationFrame(f7),m7=new ResizeObserver(p7);function h7({name:e}){let t=ii(null);return ri(()=>{let e=t.current,n=e.parentElement;return c7.add(e),m7.observe(n),()=>{c7.delete(e),m7.unobserve(n)}},[]),ri(f7),Y(`bdi`,{ref:t,class:`name`,children:e})}function g7(e,t){let n=document.createElement(`a`);n.href=URL.createObjectURL(e),n.download=t,n.click()}var[Z,_7,e9]=[1080,64,24],[t9,n9,r9,i9]=[`#0d1220`,`#f3ead8`,`#a6aab8`,`#f2837a`],a9=e=>`700 ${e}px "Playfair Display", serif`,Q=(e,t=400)=>`${t} ${e}px "Golos Text", sans-serif`;async function o9(e){let t=new Image,n=t5(e).replace(`<svg `,`<svg width="250" height="350" `);return t.src=`data:image/svg+xml,${encodeURIComponent(n)}`,await t.decode(),[e,t]}function $(e,t,n,r,i,a,o){Object.assign(e,{font:a,fillStyle:o,textAlign:`center`});let s=Math.min(1,i/e.measureText(t).width);e.font=a.replace(/[\d.]+(?=px)/,e=>`${+e*s}`),e.fillText(t,n,r)}function s9(e,t){if(!o7(t))return[`${e} ${t}`];let n=t.length/2,[r=0]=[...t.matchAll(/[ -]/g)].map(({index:e})=>e+1).sort((e,t)=>Math.abs(e-n)-Math.abs(t-n));return[`${e} ${t.slice(0,r)}`.trim(),t.slice(r)]}function c9(e,t,n){let[r,i]=[Z-2*_7,[``]];e.font=Q(30);for(let n of t.split(` `)){let t=`${i.at(-1)} ${n}`;e.measureText(t).width>r?i.push(n):i[i.length-1]=t}for(let[t,a]of i.entries())$(e,a.trim(),Z/2,n+40*t,r,Q(30),n9);return n+40*i.length}function l9(e,t,n,r){let i=t.characters.length,a=Math.ceil(i/(i>21?8:i>12?7:i>10?6:5)),o=Math.ceil(i/a),s=Math.min(200,(Z-2*_7+e9)/o-e9),[c,l]=[s*1.4,Math.max(18,s*.15)],u=c+l*(t.characters.some(({name:e})=>o7(e))?4.9:3.8);for(let[a,{seat:d,name:f,role:p,out:m}]of t.characters.entries()){let h=Math.floor(a/o),g=Math.min(o,i-h*o),_=Z/2+(a%o-(g-1)/2)*(s+e9),[v,y]=[r+h*u,n.get(p)];e.save(),e.beginPath(),e.roundRect(_-s/2,v,s,c,s*.04),e.clip(),y&&e.drawImage(y,_-s/2,v,s,c),$(e,J(`card-name`,{role:p}),_,v+c*.92,s*.84,a9(s*.105),n9),e.restore();let b=t.winners.includes(d)?i9:n9,x=s9(d,f),S=e=>v+c+l*(1.35+1.1*e),C=s+e9-10;for(let[t,n]of x.entries())$(e,n,_,S(t),C,Q(l,600),b);m&&$(e,J(`fate-${m.fate}`),_,S(x.length),C,Q(l*.8),r9)}return r+a*u}function u9(e,t,n){let[r,i]=[Z/2,Z-2*_7];e.fillStyle=t9,e.fillRect(0,0,Z,e.canvas.height),e.strokeStyle=`#2d3853`,e.lineWidth=2,e.strokeRect(20,20,Z-40,e.canvas.height-40),$(e,t.title,r,96,i,Q(28),r9),$(e,t.scenes.at(-1)?.title??``,r,200,i,a9(96),n9);let a=l9(e,t,n,260)+10,o=t.turning_point,s=t.awards.map(({title:e,seats:t,reason:n})=>[e,`${g5(t)}. ${n}`]);o&&s.unshift([J(`story-turning`),`${t.scenes[o.scene]?.title}. ${o.text}`]);for(let[n=``,o=``]of s)$(e,n,r,a+36,i,a9(36),i9),a=c9(e,_5(t,o),a+80)-10;return a+_7}async function d9(e){let t=[a9(9),Q(9),Q(9,600)].map(e=>document.fonts.load(e,`Mafia №1 Мафия`)),[n]=await Promise.all([Promise.all(e.characters.map(({role:e})=>o9(e))),...t]),r=document.createElement(`canvas`),i=r.getContext(`2d`);r.width=Z,r.height=u9(i,e,new Map(n)),u9(i,e,new Map(n)),g7(await new Promise(e=>r.toBlob(t=>e(t))),`mafia.png`)}var f9={intuition:`moon`,save:`heal`,check:`eye`,vote:`gavel`,shadow:`eye-off`,wronged:`jail`};function p9({story:e,show:t,children:n}){let r=e.turning_point;return Y(C,{children:[r&&Y(`button`,{type:`button`,class:`story-note turning`,onClick:()=>t(r.scene),"data-do":`turning`,children:[Y(`b`,{children:[J(`story-turning`),`.`]}),` `,e.scenes[r.scene]?.title,`.`,` `,Y(X,{story:e,text:r.text})]}),!e.awards.length&&Y(`p`,{class:`muted`,children:J(`story-no-awards`)}),e.awards.map(({code:t,title:n,seats:r,reason:i})=>Y(`div`,{class:`award`,children:[Y(n7,{name:f9[t]??`trophy`}),Y(`h2`,{children:n}),Y(`p`,{children:Y(X,{story:e,text:g5(r)})}),Y(`p`,{class:`muted`,children:Y(X,{story:e,text:i})})]},t)),Y(`div`,{class:`story-keep`,children:[Y(a7,{icon:`picture`,onClick:()=>d9(e),"data-do":`save-picture`,children:J(`story-save-picture`)}),n]})]})}function m9({player:{votes:e,fouls:t,out:n}}){if(n||e===1&&!t)return null;let[r,i]=[J(`mark-votes`,{votes:e}),J(`mark-fouls`,{fouls:t})];return Y(`span`,{class:`standing`,children:[e!==1&&Y(`span`,{"data-votes":e,role:`img`,"aria-label":r,title:r,children:e?r:Y(n7,{name:`no-vote`})}),t>0&&Y(`span`,{"data-fouls":t,role:`img`,"aria-label":i,title:i,children:Array.from({length:t},(e,t)=>Y(`i`,{},t))})]})}var h9={killed:`grave`,jailed:`jail`,removed:`removed`},g9=H([]);function _9({player:e}){let[t,n]=e.out?[h9[e.out.fate],`fate-${e.out.fate}`]:e.silenced?[`silenced`,`mark-silenced`]:e.away?[`offline`,`mark-away`]:e.ready?[`check`,`mark-ready`]:e.kind===`bot`?[`bot`,`mark-bot`]:[];return!t||!n?null:Y(`span`,{class:`seat-mark`,"data-icon":t,role:`img`,"aria-label":J(n),title:J(n),children:Y(n7,{name:t})})}var eS=360,tS=10,nS=20;function rS({count:e,names:t,lines:n,letters:r,tall:i},a){if(t===`outside`){let e=(n-1)*.5,[t,r]=[1.85+e,1.4+e];return{type:.5,above:t,below:t,width:3.7,height:r,margin:4.1,squareness:5}}let[o,s]=[e>14,t===`under`],c=s?Math.max(o?.39:.29,tS/a):0,[l,u]=[i?.72:.66,.6+c*(n+1)*1.05],d=Math.min(r,10)*tS*.7,f=s?Math.max(2.5,d/a):1.26;return{type:c,above:l,below:u,width:f,height:l+u,margin:f/2,squareness:o?5:2.7}}function iS(e,t){return e.map(({x:n,y:r},i)=>[e.at(i-1),e[(i+1)%e.length]].some(e=>e&&Math.abs(e.x)<=Math.abs(n)+1&&Math.abs(e.x-n)<t)?n<0?`left`:`right`:r<0?`above`:`below`)}function aS(e,t){return Array.from({length:361},(n,r)=>{let[i,a]=[Math.sin(2*Math.PI*r/eS),-Math.cos(2*Math.PI*r/eS)],o=(Math.abs(i)**t+Math.abs(a)**t)**(-1/t);return{x:e.x*i*o,y:e.y*a*o}})}function oS(e,t,n){let{count:r,names:i}=e,a=Math.min(t,n)*(i===`outside`?.062:.115);for(let o=a;;o*=.97){let a=rS(e,Math.max(o,1)),s=(e,t)=>Math.max(Math.abs(e.x-t.x)/a.width,Math.abs(e.y-t.y)/a.height),c={x:t/2-o*a.margin,y:(n-o*(a.above+a.below))/2},l=aS(c,a.squareness),u=0,d=l.map((e,t)=>u+=s(e,l[t-1]??e)),f=Array.from({length:r},(e,t)=>{let n=u/eS/2;return l[d.findIndex(e=>e+n>=u*t/r)]??{x:0,y:0}});if(f.every((e,t)=>s(e,f.at(t-1)??e)>=o*.94)||r<2||o<8){let e=o*a.width*.94;return{chairs:f,sides:i===`outside`?iS(f,e):void 0,token:o,reach:c,label:e,type:o*a.type,lift:o*(a.below-a.above)/2,rim:e=>aS({x:c.x-e,y:c.y-e},a.squareness)}}}}function sS({x:e,y:t},n){let[r,i]=[(e/n.x)**3/n.x,(t/n.y)**3/n.y],a=Math.hypot(r,i)||1;return{x:-r/a,y:-i/a}}function cS(e,t,n){let{count:r,tall:i}=e,a=r=>oS({...e,names:r},t,n),o=a(`under`);if(r>14&&!i&&t>Math.max(n,700)){let e=a(`outside`);if(e.type>o.type)return e}return o.token<nS?a(`none`):o}function lS(){let e=ii(null),[[t,n],r]=ei([0,0]);return ri(()=>{let t=e.current;if(!t)return;let n=()=>r([t.clientWidth,t.clientHeight]),i=new ResizeObserver(n);return i.observe(t),n(),()=>i.disconnect()},[]),{box:e,width:t,height:n}}function uS({from:e,to:t,token:n,tone:r}){let i={x:(e.x+t.x)*.3,y:(e.y+t.y)*.3},a=(e,t)=>{let n=t/(Math.hypot(i.x-e.x,i.y-e.y)||1);return{x:e.x+(i.x-e.x)*n,y:e.y+(i.y-e.y)*n}},o=e=>n*.68+(i.y-e.y>Math.abs(i.x-e.x)*.5?e.hang:i.x>e.x?e.jut:0),[s,c]=[a(e,o(e)),a(t,o(t))],l=a(t,o(t)+n*.22),u={x:(c.y-l.y)*.45,y:(l.x-c.x)*.45};return Y(`g`,{class:`arrow ${r}`,children:[Y(`path`,{d:`M${s.x} ${s.y}Q${i.x} ${i.y} ${l.x} ${l.y}`,pathLength:1}),Y(`polygon`,{points:`${c.x},${c.y} ${l.x+u.x},${l.y+u.y} ${l.x-u.x},${l.y-u.y}`})]})}function dS({players:e,arrows:t=[],lit:n=[],count:r,cardsUp:i,Photo:a,children:o}){let{box:s,width:c,height:l}=lS(),u=e.some(({name:e})=>o7(e))?2:1,d=Math.max(0,...e.map(({name:e})=>e.length)),{chairs:f,sides:p,token:m,label:h,type:g,reach:_,lift:v,rim:y}=ai(()=>cS({count:e.length,lines:u,letters:d,tall:!!i},c,l),[e.length,u,d,i,c,l]),b=t=>p?0:g*(o7(e[t-1]?.name??``)?2.9:1.9),x=e=>!!(a&&e?.photo&&g),S=i?`by-card`:p?`on-table`:e.length>14?`beside`:`behind`,C=S===`on-table`&&e.some(x)?m*1.1:0,w=({x:e,y:t}={x:0,y:0})=>({x:-e*C/_.x,y:-t*C/_.y});function T(t){let n=f[t-1];return n&&!g&&!i&&e[t-1]?.card?sS(n,_):void 0}function E(t){let[n,r]=[f[t-1],x(e[t-1])];if(!n)return;let i=T(t),a=i?{x:i.x*m/2,y:i.y*m/2}:w(r?n:void 0),o=r&&S===`beside`?m*.4:0;return{x:n.x+a.x,y:n.y+a.y,hang:b(t),jut:o}}let D=e=>y(e).map(({x:e,y:t})=>`${e.toFixed(1)},${t.toFixed(1)}`).join(` `);return Y(`div`,{class:`round-table`,ref:s,style:{"--token":`${m}px`,"--type":`${g}px`,"--lines":u,"--label":`${h}px`,"--middle-width":`${2*_.x-(p?m*2:h)-m*.5-2*C}px`,"--middle-height":`${2*_.y-m*2.1-(p?2*C:(u-1)*g*2)}px`},"data-photos":S,children:[Y(`svg`,{viewBox:`${-c/2} ${v-l/2} ${c} ${l}`,"aria-hidden":`true`,children:[Y(`polygon`,{class:`felt`,points:D(0)}),Y(`polygon`,{class:`inlay`,points:D(m*.16)}),t.map(({from:e,to:t,tone:n=`accent`})=>{let[r,i]=[E(e),E(t)];return!r||!i||e===t||!l?null:Y(uS,{from:r,to:i,token:m,tone:n},`${e}-${t}`)})]}),Y(`div`,{class:`middle`,children:o}),Y(`ul`,{children:e.map((e,t)=>{let{seat:o,card:s}=e,c=r?.(o),l=!g&&(f[t]?.x??0)>_.x*.95,u=c?Y(`span`,{class:`seat-count ${l?`inward`:``}`,children:c}):null,d=`${e.out?`out`:``} ${n.includes(o)?`lit`:``}`,m=w(f[t]),h=T(t+1),y={translate:`${f[t]?.x}px ${(f[t]?.y??0)-v}px`,"--turn":t,"--to-middle":`${m.x}px ${m.y}px`};return Y(`li`,{class:`chair ${d} ${i?`card-up`:``}`,style:y,"data-speaking":g9.value.includes(e.member)||void 0,children:[i&&Y(i7,{card:s,named:!1}),a&&x(e)&&Y(a,{id:e.photo}),Y(`span`,{class:`chair-token`,children:o}),Y(_9,{player:e}),!i&&Y(m9,{player:e}),h&&s&&Y(`span`,{class:`chair-emblem`,style:{"--x":h.x,"--y":h.y},"data-above":h.y<0||void 0,children:Y(r7,{card:s})}),!p&&u,Y(`span`,{class:g?`chair-label`:`unseen`,"data-side":p?.[t],children:[g?Y(h7,{name:e.name}):Y(`bdi`,{children:e.name}),p&&u,s&&!(p&&u)&&Y(`small`,{children:[!i&&Y(r7,{card:s}),J(`card-short`,{role:s})]})]})]},e.member)})})]})}var fS={attack:`accent`,move:`ink`,hunch:`faint`};function pS({story:e,scene:t}){let n=e.characters.length>14&&t.kind!==`end`,r=e.characters.map(({seat:e,name:r,role:i,out:a})=>{let o=t.roles[e-1]??i,s=t.alive.includes(e)?null:a;return{member:e,seat:e,name:r,kind:`guest`,away:!1,ready:!1,silenced:!1,stand_in:!1,votes:1,fouls:0,technical:[],photo:``,recording:``,card:n&&o===os()?null:o,out:s}}),i=[`attack`,`move`,`hunch`].filter(e=>t.strokes.some(t=>t.kind===e));return Y(`div`,{class:`story-table`,children:[Y(dS,{players:r,arrows:t.strokes.map(({who:e,whom:t,kind:n})=>({from:e,to:t,tone:fS[n]})),lit:t.lit,cardsUp:t.kind===`end`,count:e=>t.counts.find(([t])=>t===e)?.[1]??0,children:!t.strokes.length&&Y(n7,{name:{night:`moon`,end:`trophy`}[t.kind]??`sun`})}),Y(`p`,{class:`story-key`,"aria-hidden":`true`,children:i.map(e=>Y(`span`,{children:[Y(`i`,{class:`arrow ${fS[e]}`}),J(`story-key-${e}`,{scene:t.kind})]},e))})]})}function mS({story:e,saying:{seat:t,text:n,bluff:r}}){return Y(`p`,{class:`story-saying`,children:[Y(X,{story:e,text:g5([t])}),` `,r&&Y(`mark`,{children:J(`story-bluff`)}),Y(`q`,{children:Y(X,{story:e,text:n})})]})}function hS({story:e,scene:t,at:n}){let r=e.turning_point?.scene===n&&e.turning_point,i=n=>t.sayings.map((t,r)=>t.after===n&&Y(mS,{story:e,saying:t},r));return Y(C,{children:[r&&Y(`p`,{class:`story-note turning`,children:[Y(`b`,{children:[J(`story-turning`),`.`]}),` `,r.odds]}),i(0),t.lines.map((t,n)=>Y(C,{children:[Y(`p`,{children:Y(X,{story:e,text:t})}),i(n+1)]},n)),t.near_misses.map(t=>Y(`p`,{class:`story-note`,children:[Y(`b`,{children:[J(`story-almost`),`.`]}),` `,Y(X,{story:e,text:t})]},t))]})}function gS({story:e,at:t}){let n=Math.max(1,e.scenes.length-1),r=Math.max(20,...e.characters.flatMap(({suspicion:e})=>e)),i=Math.min(t+1,n);return Y(C,{children:[Y(`p`,{class:`muted`,children:J(`story-suspicion-about`)}),Y(`ul`,{class:`suspicion`,children:e.characters.map(({seat:t,role:a,team:o,suspicion:s})=>{let c=g5([t]),l=[0,...s].map((e,t)=>`${t},${r-e}`).join(` `),u=s[i-1],d={player:_5(e,c),role:J(`card-name`,{role:a}),n:Math.max(0,...s)};return Y(`li`,{class:o===`town`?``:`killer`,children:[Y(`span`,{children:Y(X,{story:e,text:c})}),Y(r7,{card:a}),Y(`svg`,{viewBox:`0 0 ${n} ${r}`,preserveAspectRatio:`none`,role:`img`,"aria-label":J(`story-suspicion-row`,d),children:[Y(`polygon`,{points:`${l} ${s.length},${r}`}),Y(`polyline`,{points:l}),Y(`path`,{d:`M${i} 0V${r}`})]}),Y(`b`,{children:u===void 0?``:`${u}%`})]},t)})})]})}var _S=[`scenes`,`suspicion`,`awards`];function eC({story:e,close:t,children:n}){let r=e.scenes.length-1,[[i,a],o]=ei([0,`scenes`]),s=e=>o([e,`scenes`]),c=e=>o(([t,n])=>{let i=Math.max(0,Math.min(r,t+e));return n===`awards`?e<0?[r,`scenes`]:[t,n]:[i,t+e>r?`awards`:n]});ni(()=>{let e=({key:e})=>{(e===`ArrowLeft`||e===`ArrowRight`)&&c(e===`ArrowLeft`?-1:1)};return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[]);let l=a===`awards`?r:i,u=e.scenes[l];return u?Y(`div`,{class:`story`,"data-theme":u.kind===`night`||u.kind===`end`?`night`:`day`,"data-tab":a,"data-scene":l,children:[Y(`div`,{class:`story-head`,children:[_S.map(e=>Y(`button`,{type:`button`,"aria-pressed":e===a,onClick:()=>o([i,e]),"data-do":`story-${e}`,children:J(`story-tab-${e}`)},e)),t]}),Y(pS,{story:e,scene:u}),Y(`div`,{class:`story-panel`,tabIndex:0,children:[a===`scenes`&&Y(hS,{story:e,scene:u,at:i}),a===`suspicion`&&Y(gS,{story:e,at:i}),a===`awards`&&Y(p9,{story:e,show:s,children:n})]},a===`scenes`?i:a),Y(`div`,{class:`story-steps`,children:[Y(a7,{icon:`back`,label:J(`story-back`),"data-again":!0,"aria-disabled":!l,onClick:()=>c(-1)}),Y(`div`,{children:[Y(`h1`,{"aria-live":`polite`,children:u.title}),Y(`div`,{class:`story-progress`,"aria-hidden":`true`,children:e.scenes.map((e,t)=>Y(`i`,{class:t<=l?`past`:``},e.title+t))})]}),Y(a7,{kind:`primary`,icon:`next`,label:J(`story-on`),"aria-disabled":a===`awards`,onClick:()=>c(1),"data-do":`story-on`,"data-again":!0})]})]}):null}var tC=e=>JSON.parse(document.getElementById(e)?.textContent??``),nC=tC(`story`),rC=document.getElementById(`app`);cm.value=nC.language,function(e){mo=e}(tC(`cards`)),px.value=tC(`images`),Promise.all([dm(`story`),async function(e,t){let n=_8[`theme-${t}`]?t:``;sx.value=n;let r=!ex.includes(`theme-${n}`)&&e.some(e=>!pm[`cards/${e}`]);await Promise.all([n&&cx(`theme-${n}`),r&&cx(`cards`)])}(e7(nC),nC.theme)]).then(()=>{rC.replaceChildren(),rC.role=`main`,ue(Y(eC,{story:nC}),rC)})})();